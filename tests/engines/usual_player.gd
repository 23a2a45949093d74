extends CharacterBody2D
## The usual way to move in Godot: gravity once a tick, and a steady walk.

signal landed


func _physics_process(delta: float) -> void:
	if not is_on_floor():
		velocity.y += 980.0 * delta
	elif Input.is_action_pressed(&"jump"):
		velocity.y = -400.0
	velocity.x = 220.0 * Input.get_axis(&"left", &"right")
	move_and_slide()


func _ready() -> void:
	for action: StringName in [&"jump", &"left", &"right", &"sprint"]:
		InputMap.add_action(action)
