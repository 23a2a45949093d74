//! The controls that are down, whatever was on top when they went down.

use runner_core::Button;

use super::Control;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Role {
    /// Its press did something else, such as closing a menu, and must not jump too.
    Spent,
    /// The run's buttons that it holds: none until it is given some, and two for a thumb that sprints.
    Holds(&'static [Button]),
}

#[derive(Debug, Default)]
pub struct Held(Vec<(Control, Role)>);

/// A change that the run has to hear of.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Handover {
    pub released: &'static [Button],
    pub pressed: &'static [Button],
}

impl Held {
    pub fn contains(&self, control: Control) -> bool {
        self.0.iter().any(|&(down, _)| down == control)
    }

    pub fn press(&mut self, control: Control) {
        if !self.contains(control) {
            self.0.push((control, Role::IDLE));
        }
    }

    /// Keeps `control` from holding a button until it is pressed again.
    pub fn spend(&mut self, control: Control) {
        for (down, role) in &mut self.0 {
            if *down == control && *role == Role::IDLE {
                *role = Role::Spent;
            }
        }
    }

    /// Returns the buttons that it held.
    pub fn release(&mut self, control: Control) -> &'static [Button] {
        let Some(index) = self.0.iter().position(|&(down, _)| down == control) else { return &[] };
        let (_, role) = self.0.remove(index);
        role.buttons()
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn holds(&self, button: Button) -> bool {
        self.holders(button).next().is_some()
    }

    pub fn holders(&self, button: Button) -> impl Iterator<Item = Control> {
        self.0.iter().filter(move |&&(_, role)| role.buttons().contains(&button)).map(|&(control, _)| control)
    }

    /// Gives each control the buttons that `buttons_of` names for it now.
    pub fn assign(&mut self, buttons_of: impl Fn(Control) -> &'static [Button]) -> Vec<Handover> {
        let mut handovers = Vec::new();
        for (control, role) in self.0.iter_mut().filter(|(_, role)| *role != Role::Spent) {
            let buttons = buttons_of(*control);
            if buttons != role.buttons() {
                handovers.push(Handover { released: role.buttons(), pressed: buttons });
                *role = Role::Holds(buttons);
            }
        }
        handovers
    }
}

impl Role {
    const IDLE: Self = Self::Holds(&[]);

    fn buttons(self) -> &'static [Button] {
        match self {
            Self::Holds(buttons) => buttons,
            Self::Spent => &[],
        }
    }
}
