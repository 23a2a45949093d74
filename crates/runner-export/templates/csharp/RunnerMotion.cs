using System;

/// <summary>
/// A platformer's movement, tuned in Runner. It uses no engine: call <see cref="Step"/> once a tick, and move the
/// player by what it returns. Units are pixels and seconds, with y up. Each piece of the motion has a constant
/// acceleration and ends at its exact moment, so the jump is the same at any tick rate.
/// </summary>
[Serializable]
public class RunnerMotion
{
    /// <summary>The size of the collision box that it was tuned with.</summary>
    public const double PlayerWidth = 25.0;
    public const double PlayerHeight = 50.0;

    /// <summary>How high the lightest tap goes.</summary>
    public double JumpHeight = 100.0;
    /// <summary>How long a tap takes to reach its top.</summary>
    public double TimeToJumpApex = 0.25;
    /// <summary>How long holding the key keeps the player climbing. This is the boost.</summary>
    public double Fuel = 0.2;
    /// <summary>Gravity in the boost, as a multiple.</summary>
    public double BoostGravityScale = 0.0;
    /// <summary>How much faster a held jump leaves the ground, as a multiple.</summary>
    public double BoostSpeedScale = 1.0;
    /// <summary>A held jump hangs while it rises or falls more slowly than this. 0 is off.</summary>
    public double ApexSpeed = 0.0;
    /// <summary>Gravity in that hang, as a multiple.</summary>
    public double ApexGravityScale = 1.0;
    /// <summary>Gravity on the way down, as a multiple.</summary>
    public double FallGravityScale = 1.0;
    /// <summary>The fastest fall.</summary>
    public double TerminalVelocity = 1000.0;
    /// <summary>How long after leaving a ledge or a wall a press still jumps.</summary>
    public double CoyoteTime = 0.08;
    /// <summary>How long a press in the air is kept, to jump on landing.</summary>
    public double JumpBuffer = 0.1;
    /// <summary>Extra jumps before landing again.</summary>
    public int AirJumps = 0;

    /// <summary>The top speed.</summary>
    public double WalkSpeed = 300.0;
    /// <summary>The top speed with sprint held. 0 is off.</summary>
    public double SprintSpeed = 0.0;
    /// <summary>From rest to the top speed. 0 is at once.</summary>
    public double TimeToTopSpeed = 0.0;
    /// <summary>From walk speed to rest with no key.</summary>
    public double TimeToStop = 0.0;
    /// <summary>From walk speed to rest when pushing the other way.</summary>
    public double TimeToTurn = 0.0;
    /// <summary>Speeding up and turning in the air, as a multiple.</summary>
    public double AirControl = 1.0;
    /// <summary>Stopping in the air, as a multiple.</summary>
    public double AirFriction = 1.0;
    /// <summary>How quickly speed above the top speed wears off, as a multiple of stopping.</summary>
    public double OverspeedFriction = 1.0;
    /// <summary>Speed that a jump from the ground adds in the held direction.</summary>
    public double JumpBoost = 0.0;
    /// <summary>How much higher a jump at the highest top speed goes, as a multiple.</summary>
    public double RunningJumpScale = 1.0;

    /// <summary>The fastest fall while pushing against a wall. 0 is off.</summary>
    public double WallSlideSpeed = 0.0;
    /// <summary>How fast a jump from a wall throws the player away from it. 0 is off.</summary>
    public double WallJumpSpeed = 0.0;
    /// <summary>How long a wall jump keeps that speed, whatever is pressed.</summary>
    public double WallJumpLock = 0.15;

    public struct Keys
    {
        public bool Left, Right, Sprint, Jump;
        /// <summary>Jump went down since the last tick, even if it is up again.</summary>
        public bool Tap;
    }

    /// <summary>What the player touches, after the last movement.</summary>
    public struct Contacts
    {
        public bool Floor, Ceiling, LeftWall, RightWall;
        /// <summary>
        /// The share of that movement, from 0 to 1, that was still to go when the player met one of these, or left the
        /// floor or a wall that it pushed against. Left at 0, each contact takes effect up to a tick late.
        /// </summary>
        public double ShareLeft;
    }

    public struct Movement
    {
        public double X, Y;
    }

    /// <summary>To the right.</summary>
    public double RunSpeed { get { return now.RunSpeed; } }
    /// <summary>Upward.</summary>
    public double RiseSpeed { get { return now.RiseSpeed; } }
    public bool IsGrounded { get { return isGrounded; } }
    /// <summary>Whether the last step began a jump.</summary>
    public bool Jumped { get; private set; }

    /// <summary>A timer with less than this left has run out.</summary>
    const double Moment = 1e-6;

    /// <summary>What time changes within a tick. Boost and Lock are seconds left.</summary>
    struct State
    {
        public double RunSpeed, RiseSpeed, Boost, Lock;
    }

    State now, before;
    State? launch;
    Movement planned;
    double lastSeconds, topSpeed, jumpScale = 1;
    double bufferLeft, coyoteLeft, wallCoyoteLeft;
    int direction, wall, lastWall; // -1, 0 or 1
    int airJumpsUsed;
    bool wasHeld, isGrounded, hangs;

    /// <summary>Plays one tick of this length, and returns how far to move.</summary>
    public Movement Step(double seconds, Keys keys, Contacts contacts)
    {
        Movement missing = CatchUp(contacts);
        if (launch.HasValue)
        {
            EndFlight();
            now = launch.Value;
            isGrounded &= now.RiseSpeed <= 0;
            launch = null;
        }
        ReadKeys(seconds, keys);
        before = now;
        lastSeconds = seconds;
        planned = Advance(seconds);
        return new Movement { X = planned.X + missing.X, Y = planned.Y + missing.Y };
    }

    /// <summary>Gives the player these speeds from the next step: for knockback, or 0 and 0 for a respawn.</summary>
    public void Launch(double runSpeed, double riseSpeed)
    {
        launch = new State { RunSpeed = runSpeed, RiseSpeed = riseSpeed };
    }

    /// <summary>Throws the player this high, as a spring does.</summary>
    public void Bounce(double height)
    {
        Launch(RunSpeed, 2 * Math.Sqrt(height * JumpHeight) / TimeToJumpApex);
    }

    double JumpSpeed { get { return jumpScale * 2 * JumpHeight / TimeToJumpApex; } }

    /// <summary>A contact is known only after its tick. So this plays that again, and returns the difference.</summary>
    Movement CatchUp(Contacts contacts)
    {
        var missing = new Movement();
        double left = contacts.ShareLeft * lastSeconds;
        bool wasBlocked = wall * planned.X > 0;
        bool isBlocked = planned.X > 0 ? contacts.RightWall : planned.X < 0 && contacts.LeftWall;
        now = before;
        Movement first = Advance(lastSeconds - left);
        if (wasBlocked) now.RunSpeed = 0;
        Meet(contacts);
        Movement rest = Advance(left);
        if (isBlocked) now.RunSpeed = now.Lock = 0;
        else missing.X = wasBlocked ? rest.X : first.X + rest.X - planned.X;
        missing.Y = isGrounded || contacts.Ceiling ? rest.Y : first.Y + rest.Y - planned.Y;

        if (wall != 0 && !isGrounded && WallJumpSpeed > 0)
        {
            lastWall = wall;
            wallCoyoteLeft = CoyoteTime + lastSeconds;
        }
        return missing;
    }

    void Meet(Contacts contacts)
    {
        wall = contacts.LeftWall && (direction < 0 || !contacts.RightWall) ? -1 : contacts.RightWall ? 1 : 0;
        bool hasFloor = contacts.Floor && planned.Y <= 0;
        if (hasFloor) EndFlight();
        else if (isGrounded) coyoteLeft = CoyoteTime;
        else if (contacts.Ceiling && planned.Y > 0)
        {
            now.RiseSpeed = now.Boost = 0;
            hangs = false;
        }
        isGrounded = hasFloor;
    }

    void ReadKeys(double seconds, Keys keys)
    {
        direction = (keys.Right ? 1 : 0) - (keys.Left ? 1 : 0);
        topSpeed = keys.Sprint && SprintSpeed > 0 ? SprintSpeed : WalkSpeed;

        bool isPressed = keys.Tap || keys.Jump && !wasHeld;
        wasHeld = keys.Jump;
        if (keys.Tap || !keys.Jump)
        {
            EndBoost();
            hangs = false;
        }
        Jumped = (isPressed || bufferLeft > Moment) && PushOff(isPressed);
        if (Jumped)
        {
            isGrounded = false;
            hangs = keys.Jump;
            now.Boost = keys.Jump ? Fuel : 0;
            now.RiseSpeed = JumpSpeed * (now.Boost > 0 ? BoostSpeedScale : 1);
            bufferLeft = coyoteLeft = wallCoyoteLeft = 0;
        }
        else
        {
            bufferLeft = isPressed ? JumpBuffer : bufferLeft - seconds;
            coyoteLeft -= seconds;
            wallCoyoteLeft -= seconds;
        }
    }

    /// <summary>From the ground, a wall or the air, whichever comes first. False if the player has none.</summary>
    bool PushOff(bool isPressed)
    {
        double runUp = Math.Min(Math.Abs(now.RunSpeed) / Math.Max(WalkSpeed, SprintSpeed), 1);
        double scale = 1 + (RunningJumpScale - 1) * runUp;
        if (isGrounded || coyoteLeft > Moment)
        {
            double room = Math.Max(topSpeed + JumpBoost - now.RunSpeed * direction, 0);
            if (now.Lock <= Moment) now.RunSpeed += direction * Math.Min(JumpBoost, room);
        }
        else if (wallCoyoteLeft > Moment)
        {
            scale = 1;
            now.RunSpeed = -lastWall * WallJumpSpeed;
            now.Lock = WallJumpLock;
        }
        else if (isPressed && airJumpsUsed < AirJumps) airJumpsUsed++;
        else return false;
        jumpScale = scale;
        return true;
    }

    Movement Advance(double time)
    {
        return new Movement { X = Run(time), Y = isGrounded ? 0 : Rise(time) };
    }

    double Run(double time)
    {
        double locked = Math.Min(now.Lock, time);
        double distance = now.RunSpeed * locked;
        now.Lock -= locked;
        time -= locked;
        double control = isGrounded ? 1 : AirControl;
        double friction = isGrounded ? 1 : AirFriction;
        while (time > 0)
        {
            double onward = now.RunSpeed * direction;
            double target = onward < 0 ? 0 : direction * topSpeed;
            double rate;
            if (direction == 0) rate = Rate(WalkSpeed, TimeToStop, friction);
            else if (onward < 0) rate = Rate(WalkSpeed, TimeToTurn, control);
            else if (onward > topSpeed) rate = Rate(WalkSpeed, TimeToStop, friction * OverspeedFriction);
            else rate = Rate(topSpeed, TimeToTopSpeed, control);
            time -= Approach(ref now.RunSpeed, target, rate, time, ref distance);
        }
        return distance;
    }

    double Rise(double time)
    {
        bool slides = WallSlideSpeed > 0 && wall * direction > 0 && now.RunSpeed * direction >= 0;
        double fastest = slides ? Math.Min(WallSlideSpeed, TerminalVelocity) : TerminalVelocity;
        double hangSpeed = hangs ? jumpScale * ApexSpeed : 0;
        double distance = 0;
        while (time > 0)
        {
            now.RiseSpeed = Math.Max(now.RiseSpeed, -fastest);
            double gravity = JumpSpeed / TimeToJumpApex;
            double target = 0;
            if (now.Boost > 0) gravity *= BoostGravityScale;
            else if (now.RiseSpeed > hangSpeed) target = hangSpeed;
            else if (now.RiseSpeed > 0) gravity *= ApexGravityScale;
            else
            {
                bool isHanging = now.RiseSpeed > -hangSpeed;
                target = isHanging ? -Math.Min(hangSpeed, fastest) : -fastest;
                gravity *= FallGravityScale * (isHanging ? ApexGravityScale : 1);
            }

            double most = now.Boost > 0 ? Math.Min(time, now.Boost) : time;
            double span = Approach(ref now.RiseSpeed, target, gravity, most, ref distance);
            time -= span;
            if (now.Boost <= span || now.RiseSpeed <= 0) EndBoost();
            else now.Boost -= span;
        }
        return distance;
    }

    void EndBoost()
    {
        if (now.Boost > 0) now.RiseSpeed = Math.Min(now.RiseSpeed, JumpSpeed);
        now.Boost = 0;
    }

    void EndFlight()
    {
        now.RiseSpeed = now.Boost = coyoteLeft = wallCoyoteLeft = 0;
        jumpScale = 1;
        hangs = false;
        airJumpsUsed = 0;
    }

    /// <summary>A time of 0 is at once, but a multiple of 0 wins over that.</summary>
    static double Rate(double speed, double time, double multiple)
    {
        return multiple == 0 ? 0 : multiple * speed / time;
    }

    /// <summary>Changes a speed until it reaches its target or the time is up, and returns how long that took.</summary>
    static double Approach(ref double speed, double target, double rate, double time, ref double distance)
    {
        double needed = speed == target ? double.PositiveInfinity : Math.Abs(target - speed) / rate;
        double span = Math.Min(time, needed);
        double next = span < needed ? speed + (target - speed) * span / needed : target;
        distance += (speed + next) / 2 * span;
        speed = next;
        return span;
    }
}
