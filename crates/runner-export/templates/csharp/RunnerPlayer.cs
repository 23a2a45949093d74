using UnityEngine;

/// <summary>Moves a box through a Unity scene with <see cref="RunnerMotion"/>. It knows no slopes.</summary>
[RequireComponent(typeof(BoxCollider2D), typeof(Rigidbody2D))]
public class RunnerPlayer : MonoBehaviour
{
    [Tooltip("As your sprites are imported.")]
    public float PixelsPerUnit = 100;
    [Tooltip("The layers of floors and walls. Leave the player's own layer out.")]
    public LayerMask Solids;
    public RunnerMotion Motion = new RunnerMotion();

    /// <summary>The gap kept from every solid, in units. Unity counts anything much nearer as an overlap.</summary>
    const float Skin = 0.02f;

    BoxCollider2D box;
    Rigidbody2D body;
    RunnerMotion.Contacts contacts;
    bool wasTapped;

    void Reset()
    {
        var pixels = new Vector2((float)RunnerMotion.PlayerWidth, (float)RunnerMotion.PlayerHeight);
        GetComponent<BoxCollider2D>().size = pixels / PixelsPerUnit;
    }

    void Awake()
    {
        box = GetComponent<BoxCollider2D>();
        body = GetComponent<Rigidbody2D>();
        body.bodyType = RigidbodyType2D.Kinematic;
        body.interpolation = RigidbodyInterpolation2D.Interpolate;
        if (Solids.value == 0) Debug.LogWarning("Solids is empty, so the player will fall through everything.", this);
    }

    void Update()
    {
        wasTapped |= Input.GetButtonDown("Jump");
    }

    void FixedUpdate()
    {
        float steer = Input.GetAxisRaw("Horizontal");
        var keys = new RunnerMotion.Keys
        {
            Left = steer < 0,
            Right = steer > 0,
            Sprint = Input.GetKey(KeyCode.LeftShift),
            Jump = Input.GetButton("Jump"),
            Tap = wasTapped,
        };
        wasTapped = false;
        RunnerMotion.Movement pixels = Motion.Step(Time.fixedDeltaTime, keys, contacts);
        Move(new Vector2((float)pixels.X, (float)pixels.Y) / PixelsPerUnit);
    }

    void Move(Vector2 motion)
    {
        Vector2 start = body.position + box.offset;
        Vector2 across = Vector2.right * motion.x;
        Vector2 upward = Vector2.up * motion.y;
        float shareX = FreeShare(start, across);
        float shareY = FreeShare(start + shareX * across, upward);
        Vector2 end = start + shareX * across + shareY * upward;
        body.MovePosition(end - box.offset);

        bool hadFloor = contacts.Floor;
        contacts.Floor = motion.y <= 0 && Touches(end, Vector2.down);
        contacts.Ceiling = motion.y > 0 && shareY < 1;
        contacts.LeftWall = Touches(end, Vector2.left);
        contacts.RightWall = Touches(end, Vector2.right);
        contacts.ShareLeft = 1 - (shareY < 1 ? shareY : shareX);
        if (hadFloor && !contacts.Floor && motion.y == 0)
            contacts.ShareLeft = 1 - ShareAlong(start, across, Vector2.down);
        else if (shareX < 1 && !Touches(end, across.normalized))
            contacts.ShareLeft = 1 - ShareAlong(start + shareX * across, upward, across.normalized);
    }

    /// <summary>For how much of a motion the floor or a wall was still on that side, found by halving.</summary>
    float ShareAlong(Vector2 start, Vector2 motion, Vector2 side)
    {
        float share = 0.5f;
        for (float step = 0.25f; step > 0.01f; step /= 2)
            share += Touches(start + share * motion, side) ? step : -step;
        return share;
    }

    bool Touches(Vector2 centre, Vector2 way)
    {
        return FreeShare(centre, way * Skin / 4) < 1;
    }

    /// <summary>How much of a motion nothing blocks, from 0 to 1.</summary>
    float FreeShare(Vector2 centre, Vector2 motion)
    {
        float length = motion.magnitude;
        if (length == 0) return 1;
        Vector2 size = box.size - 2 * Skin * Vector2.one;
        RaycastHit2D hit = Physics2D.BoxCast(centre, size, 0, motion / length, length + Skin, Solids);
        return hit ? Mathf.Clamp01((hit.distance - Skin) / length) : 1;
    }
}
