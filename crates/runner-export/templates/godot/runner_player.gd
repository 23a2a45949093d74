class_name RunnerPlayer
extends CharacterBody2D
## A platformer's movement, tuned in Runner. It needs only a collision shape.
##
## It reads the actions jump, left, right and sprint. Each piece of the motion has a constant
## acceleration and ends at its exact moment, so the jump is the same at any physics rate.

signal jumped
signal landed

## A timer with less than this left has run out.
const MOMENT := 1e-9

@export_group("Jump")
## How high the lightest tap goes, in pixels.
@export var jump_height: float = 100.0
## How long a tap takes to reach its top, in seconds.
@export var time_to_jump_apex: float = 0.25
## How long holding the key keeps the player climbing, in seconds. This is the boost.
@export var fuel: float = 0.2
## Gravity in the boost, as a multiple.
@export var boost_gravity_scale: float = 0.0
## How much faster a held jump leaves the ground, as a multiple.
@export var boost_speed_scale: float = 1.0
## A held jump hangs while it rises or falls more slowly than this, in px/s. 0 is off.
@export var apex_speed: float = 0.0
## Gravity in that hang, as a multiple.
@export var apex_gravity_scale: float = 1.0
## Gravity on the way down, as a multiple.
@export var fall_gravity_scale: float = 1.0
## The fastest fall, in px/s.
@export var terminal_velocity: float = 1000.0
## How long after leaving a ledge or a wall a press still jumps, in seconds.
@export var coyote_time: float = 0.08
## How long a press in the air is kept, to jump on landing, in seconds.
@export var jump_buffer: float = 0.1
## Extra jumps before landing again.
@export var air_jumps: int = 0

@export_group("On foot")
## The top speed, in px/s.
@export var walk_speed: float = 300.0
## The top speed with sprint held, in px/s. 0 is off.
@export var sprint_speed: float = 0.0
## From rest to the top speed, in seconds. 0 is at once.
@export var time_to_top_speed: float = 0.0
## From walk speed to rest with no key, in seconds.
@export var time_to_stop: float = 0.0
## From walk speed to rest when pushing the other way, in seconds.
@export var time_to_turn: float = 0.0
## Speeding up and turning in the air, as a multiple.
@export var air_control: float = 1.0
## Stopping in the air, as a multiple.
@export var air_friction: float = 1.0
## How quickly speed above the top speed wears off, as a multiple of stopping.
@export var overspeed_friction: float = 1.0
## Speed that a jump from the ground adds in the held direction, in px/s.
@export var jump_boost: float = 0.0
## How much higher a jump at the highest top speed goes, as a multiple.
@export var running_jump_scale: float = 1.0

@export_group("Walls")
## The fastest fall while pushing against a wall, in px/s. 0 is off.
@export var wall_slide_speed: float = 0.0
## How fast a jump from a wall throws the player away from it, in px/s. 0 is off.
@export var wall_jump_speed: float = 0.0
## How long a wall jump keeps that speed, whatever is pressed, in seconds.
@export var wall_jump_lock: float = 0.15

@export_group("Actions")
## Each gets the usual keys if the project has no such action.
@export var jump_action: StringName = &"jump"
@export var left_action: StringName = &"left"
@export var right_action: StringName = &"right"
@export var sprint_action: StringName = &"sprint"

## To the right, in px/s. For knockback, set this and rise_speed: each tick overwrites velocity.
var run_speed := 0.0
## Upward, in px/s.
var rise_speed := 0.0

var _direction := 0  # -1, 0 or 1, as are the two walls
var _top_speed := 0.0
var _was_held := false
var _is_placed := false
var _is_grounded := false
var _wall := 0
var _last_wall := 0
var _jump_scale := 1.0
var _hangs := false
var _air_jumps_used := 0
# Seconds left.
var _boost := 0.0
var _lock := 0.0
var _buffer := 0.0
var _coyote := 0.0
var _wall_coyote := 0.0


func _ready() -> void:
	_add_if_missing(jump_action, [KEY_SPACE])
	_add_if_missing(left_action, [KEY_LEFT, KEY_A])
	_add_if_missing(right_action, [KEY_RIGHT, KEY_D])
	_add_if_missing(sprint_action, [KEY_SHIFT])


func _physics_process(delta: float) -> void:
	if not _is_placed:
		apply_floor_snap()
		_is_grounded = is_on_floor()
		_is_placed = true
	if rise_speed > 0.0:
		_is_grounded = false
	_read_keys(delta)
	var was_grounded := _is_grounded
	_move(delta)
	if _wall != 0 and not _is_grounded and wall_jump_speed > 0.0:
		_last_wall = _wall
		_wall_coyote = coyote_time + delta
	if _is_grounded and not was_grounded:
		landed.emit()


## Throws the player this many pixels up, as a spring does.
func bounce(height: float) -> void:
	_end_flight()
	rise_speed = _jump_speed() * sqrt(height / jump_height)


## Puts the player somewhere else, at rest.
func place_at(place: Vector2) -> void:
	_end_flight()
	global_position = place
	run_speed = 0.0
	_lock = 0.0
	_is_placed = false


func _read_keys(delta: float) -> void:
	_direction = int(Input.is_action_pressed(right_action)) - int(Input.is_action_pressed(left_action))
	var sprints := sprint_speed > 0.0 and Input.is_action_pressed(sprint_action)
	_top_speed = sprint_speed if sprints else walk_speed

	var is_held := Input.is_action_pressed(jump_action)
	var is_pressed := not _was_held and (is_held or Input.is_action_just_pressed(jump_action))
	_was_held = is_held
	if not is_held:
		_end_boost()
		_hangs = false
	if (is_pressed or _buffer > MOMENT) and _push_off(is_pressed):
		_jump(is_held)
	else:
		_buffer = jump_buffer if is_pressed else _buffer - delta
		_coyote -= delta
		_wall_coyote -= delta


## From the ground, a wall or the air, whichever comes first. False if the player has none.
func _push_off(is_pressed: bool) -> bool:
	var run_up := minf(absf(run_speed) / maxf(walk_speed, sprint_speed), 1.0)
	var height_scale := lerpf(1.0, running_jump_scale, run_up)
	if _is_grounded or _coyote > MOMENT:
		if _direction != 0 and _lock <= MOMENT:
			run_speed += _direction * clampf(
					_top_speed + jump_boost - run_speed * _direction, 0.0, jump_boost)
	elif _wall_coyote > MOMENT:
		height_scale = 1.0
		run_speed = -_last_wall * wall_jump_speed
		_lock = wall_jump_lock
	elif is_pressed and _air_jumps_used < air_jumps:
		_air_jumps_used += 1
	else:
		return false
	_jump_scale = height_scale
	return true


func _jump(is_held: bool) -> void:
	_is_grounded = false
	_hangs = is_held
	_boost = fuel if is_held else 0.0
	rise_speed = _jump_speed() * (boost_speed_scale if _boost > 0.0 else 1.0)
	_buffer = 0.0
	_coyote = 0.0
	_wall_coyote = 0.0
	jumped.emit()


func _move(delta: float) -> void:
	var start := global_transform
	var first_run_speed := run_speed
	var first_rise_speed := rise_speed
	var first_boost := _boost
	var first_lock := _lock
	var motion := _advance(delta)
	velocity = motion / delta
	# Far enough to stay on the steepest floor, going down.
	floor_snap_length = 1.0 + absf(motion.x) * tan(floor_max_angle)
	move_and_slide()

	var wall := _wall_beside()
	var share := _share_before_contact(start, motion, wall)
	if share < 0.0:
		_meet(wall)
		return
	# Godot reports a contact only after the tick. So play it again, and make up the difference.
	run_speed = first_run_speed
	rise_speed = first_rise_speed
	_boost = first_boost
	_lock = first_lock
	var before := _advance(share * delta)
	if _wall * motion.x > 0.0:
		before.x = 0.0
		run_speed = 0.0
	_meet(wall)
	var after := _advance((1.0 - share) * delta)
	var missing := before + after - (global_position - start.origin)
	if is_on_floor() or is_on_ceiling():
		missing.y = after.y
	if wall * motion.x > 0.0:
		missing.x = 0.0
		run_speed = 0.0
	move_and_collide(missing, false, safe_margin)


## How much of the motion was done when the player met or left something. -1 if it did not.
func _share_before_contact(start: Transform2D, motion: Vector2, wall: int) -> float:
	var moved := global_position - start.origin
	if _is_grounded and not is_on_floor():
		return _share_along(start, moved, Vector2.DOWN)
	if not _is_grounded and (is_on_floor() or is_on_ceiling()) and motion.y != 0.0:
		return clampf(moved.y / motion.y, 0.0, 1.0)
	if wall != _wall and wall * motion.x > 0.0:
		return clampf(moved.x / motion.x, 0.0, 1.0)
	if wall != _wall and _wall * motion.x > 0.0:
		return _share_along(start, Vector2(0.0, moved.y), Vector2(_wall, 0.0))
	return -1.0


## For how much of a motion the floor or a wall was still on that side, found by halving.
func _share_along(start: Transform2D, motion: Vector2, side: Vector2) -> float:
	var share := 0.5
	for step: float in [0.25, 0.125, 0.0625, 0.03125, 0.015625]:
		share += step if test_move(start.translated(share * motion), side) else -step
	return share


func _meet(wall: int) -> void:
	_wall = wall
	if wall * run_speed > 0.0:
		run_speed = 0.0
		_lock = 0.0
	if is_on_floor():
		_end_flight()
	elif _is_grounded:
		_coyote = coyote_time
	elif is_on_ceiling() and rise_speed > 0.0:
		_end_boost()
		_hangs = false
		rise_speed = 0.0
	_is_grounded = is_on_floor()


## Unlike is_on_wall(), it does not need the player to push.
func _wall_beside() -> int:
	var hit := KinematicCollision2D.new()
	for side: int in [-1, 1] if _direction < 0 else [1, -1]:
		var reach := Vector2(side * 2.0 * safe_margin, 0.0)
		if test_move(global_transform, reach, hit, safe_margin) and hit.get_normal().x * side < -0.99:
			return side
	return 0


## Plays this much time, and returns the motion. A move of your own, such as a dash, can set
## run_speed and _lock before it, as the wall jump does.
func _advance(time: float) -> Vector2:
	return Vector2(_run(time), 0.0 if _is_grounded else -_rise(time))


func _run(time: float) -> float:
	var locked := minf(_lock, time)
	var distance := run_speed * locked
	_lock -= locked
	time -= locked
	var control := 1.0 if _is_grounded else air_control
	var friction := 1.0 if _is_grounded else air_friction
	while time > 0.0:
		var target := _direction * _top_speed
		var rate := _rate(_top_speed, time_to_top_speed, control)
		if _direction == 0:
			rate = _rate(walk_speed, time_to_stop, friction)
		elif run_speed * _direction < 0.0:
			target = 0.0
			rate = _rate(walk_speed, time_to_turn, control)
		elif run_speed * _direction > _top_speed:
			rate = _rate(walk_speed, time_to_stop, friction * overspeed_friction)

		var needed := _time_to_reach(run_speed, target, rate)
		var span := minf(time, needed)
		var next := lerpf(run_speed, target, span / needed) if span < needed else target
		distance += (run_speed + next) / 2.0 * span
		run_speed = next
		time -= span
	return distance


func _rise(time: float) -> float:
	var fastest := terminal_velocity
	if wall_slide_speed > 0.0 and _wall * _direction > 0 and run_speed * _direction >= 0.0:
		fastest = minf(fastest, wall_slide_speed)
	rise_speed = maxf(rise_speed, -fastest)
	var hang_speed := _jump_scale * apex_speed if _hangs else 0.0
	var distance := 0.0
	while time > 0.0:
		var gravity := _jump_speed() / time_to_jump_apex
		var target := 0.0
		if _boost > 0.0:
			gravity *= boost_gravity_scale
		elif rise_speed > hang_speed:
			target = hang_speed
		elif rise_speed > 0.0:
			gravity *= apex_gravity_scale
		elif rise_speed > -hang_speed:
			target = -minf(hang_speed, fastest)
			gravity *= apex_gravity_scale * fall_gravity_scale
		else:
			target = -fastest
			gravity *= fall_gravity_scale

		var needed := _time_to_reach(rise_speed, target, gravity)
		var span := minf(minf(time, needed), _boost if _boost > 0.0 else INF)
		var next := lerpf(rise_speed, target, span / needed) if span < needed else target
		distance += (rise_speed + next) / 2.0 * span
		rise_speed = next
		time -= span
		if _boost <= span or rise_speed <= 0.0:
			_end_boost()
		else:
			_boost -= span
	return distance


func _end_boost() -> void:
	if _boost > 0.0:
		rise_speed = minf(rise_speed, _jump_speed())
		_boost = 0.0


func _end_flight() -> void:
	rise_speed = 0.0
	_jump_scale = 1.0
	_hangs = false
	_air_jumps_used = 0
	_boost = 0.0
	_coyote = 0.0
	_wall_coyote = 0.0


func _jump_speed() -> float:
	return _jump_scale * 2.0 * jump_height / time_to_jump_apex


## A time of 0 is at once, but a multiple of 0 wins over that.
static func _rate(speed: float, time: float, multiple: float) -> float:
	if multiple == 0.0:
		return 0.0
	return multiple * speed / time if time > 0.0 else INF


## INF if the speed stays as it is.
static func _time_to_reach(speed: float, target: float, rate: float) -> float:
	return absf(target - speed) / rate if rate > 0.0 and speed != target else INF


static func _add_if_missing(action: StringName, keys: Array[Key]) -> void:
	if InputMap.has_action(action):
		return
	InputMap.add_action(action)
	for key in keys:
		var event := InputEventKey.new()
		event.physical_keycode = key
		InputMap.action_add_event(action, event)
