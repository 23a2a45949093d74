extends Node2D
## Just enough of a game to try the player in. R starts again.

## Below this, a fall is a death.
@export var lowest_y: float = 0.0

var _seconds := 0.0
var _homes := {}

@onready var _player := $Player
@onready var _checkpoint: Vector2 = _player.position


func _ready() -> void:
	_player.landed.connect(_on_landed)
	for part in get_children():
		if part is Area2D:
			part.body_entered.connect(_on_touched.bind(part))
		if part.has_meta(&"period"):
			_homes[part] = part.position


func _physics_process(delta: float) -> void:
	_seconds += delta
	for part: Node2D in _homes:
		var share := pingpong(2.0 * _seconds / part.get_meta(&"period"), 1.0)
		part.position = _homes[part] + share * part.get_meta(&"move_by")
	if _player.position.y > lowest_y:
		_player.place_at(_checkpoint)


func _unhandled_key_input(event: InputEvent) -> void:
	if event.is_pressed() and not event.is_echo() and event.physical_keycode == KEY_R:
		get_tree().reload_current_scene()


func _on_landed() -> void:
	for index: int in _player.get_slide_collision_count():
		var ground: Object = _player.get_slide_collision(index).get_collider()
		if ground.has_meta(&"bounce_height"):
			_player.bounce(ground.get_meta(&"bounce_height"))


func _on_touched(body: Node2D, part: Area2D) -> void:
	if body != _player:
		return
	if part.is_in_group(&"hazard"):
		_player.place_at(_checkpoint)
	elif part.is_in_group(&"checkpoint"):
		_checkpoint = part.position
	elif part.is_in_group(&"coin"):
		part.queue_free()
	elif part.is_in_group(&"goal"):
		$Hud/Words.text = "Finished in %.2f s. R starts again." % _seconds
