extends SceneTree
## Plays each case of job.txt in the exported scene, and prints the player's bottom-left corner after each tick.

const ACTIONS := {"l": &"left", "r": &"right", "s": &"sprint", "j": &"jump"}


func _initialize() -> void:
	await process_frame
	for line in FileAccess.get_file_as_string("res://job.txt").split("\n"):
		var words := line.split(" ")
		if words[0] == "case":
			await _play(Vector2(float(words[1]), -float(words[2])), words.slice(3))
	quit()


func _play(corner: Vector2, ticks: PackedStringArray) -> void:
	var level: Node = load("res://level.tscn").instantiate()
	var player: CharacterBody2D = level.get_node("Player")
	var half_width: float = player.get_node("Shape").shape.size.x / 2.0
	player.position = corner + Vector2(half_width, 0.0)
	if FileAccess.file_exists("res://log.gd"):
		player.add_child(load("res://log.gd").new())
	root.add_child(level)
	for keys in ticks:
		_hold(keys)
		if "k" in keys:
			player.rise_speed = 400.0
		# With --fixed-fps at the physics rate, there is one tick to a frame.
		await process_frame
		print("at %f %f" % [player.position.x - half_width, -player.position.y])
	_hold("")
	level.free()
	await process_frame


func _hold(keys: String) -> void:
	if "t" in keys:
		Input.action_press(&"jump")
	for letter: String in ACTIONS:
		if letter in keys:
			Input.action_press(ACTIONS[letter])
		else:
			Input.action_release(ACTIONS[letter])
