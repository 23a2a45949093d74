//! The controls that are down, whatever was on top when they went down.

use runner_core::Button;

use super::Control;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Role {
    /// It holds nothing yet, and will as soon as it can.
    Idle,
    /// Its press did something else, such as closing a menu, and must not jump too.
    Spent,
    Holds(Button),
}

#[derive(Debug, Default)]
pub struct Held(Vec<(Control, Role)>);

/// A change that the run has to hear of.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Handover {
    pub released: Option<Button>,
    pub pressed: Option<Button>,
}

impl Held {
    pub fn contains(&self, control: Control) -> bool {
        self.0.iter().any(|&(down, _)| down == control)
    }

    pub fn press(&mut self, control: Control) {
        if !self.contains(control) {
            self.0.push((control, Role::Idle));
        }
    }

    /// Keeps `control` from holding a button until it is pressed again.
    pub fn spend(&mut self, control: Control) {
        for (down, role) in &mut self.0 {
            if *down == control && *role == Role::Idle {
                *role = Role::Spent;
            }
        }
    }

    /// Returns the button that it held.
    pub fn release(&mut self, control: Control) -> Option<Button> {
        let index = self.0.iter().position(|&(down, _)| down == control)?;
        let (_, role) = self.0.remove(index);
        role.button()
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn holds(&self, button: Button) -> bool {
        self.0.iter().any(|&(_, role)| role == Role::Holds(button))
    }

    /// Gives each control the button that `button_of` names for it now.
    pub fn assign(&mut self, button_of: impl Fn(Control) -> Option<Button>) -> Vec<Handover> {
        let mut handovers = Vec::new();
        for (control, role) in self.0.iter_mut().filter(|(_, role)| *role != Role::Spent) {
            let button = button_of(*control);
            if button != role.button() {
                handovers.push(Handover { released: role.button(), pressed: button });
                *role = button.map_or(Role::Idle, Role::Holds);
            }
        }
        handovers
    }
}

impl Role {
    fn button(self) -> Option<Button> {
        match self {
            Self::Holds(button) => Some(button),
            Self::Idle | Self::Spent => None,
        }
    }
}
