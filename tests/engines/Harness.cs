// Plays each case of a job with RunnerMotion among plain boxes, and prints the player's bottom-left corner after each tick.

using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;

static class Harness
{
    const double Skin = 1e-6;
    /// <summary>Left, bottom, right and top, each grown by the player's size so that the player is a point.</summary>
    static readonly List<double[]> boxes = new List<double[]>();

    static void Main(string[] arguments)
    {
        CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
        double rate = 0;
        foreach (string[] words in File.ReadLines(arguments[0]).Select(line => line.Split(' ')))
        {
            Func<int, double> number = index => double.Parse(words[index]);
            if (words[0] == "rate") rate = number(1);
            if (words[0] == "case") Play(number(1), number(2), 1 / rate, words.Skip(3));
            if (words[0] == "box")
            {
                double left = number(1) - RunnerMotion.PlayerWidth, bottom = number(2) - RunnerMotion.PlayerHeight;
                boxes.Add(new[] { left, bottom, number(1) + number(3), number(2) + number(4) });
            }
        }
    }

    static void Play(double x, double y, double seconds, IEnumerable<string> ticks)
    {
        var motion = new RunnerMotion();
        var contacts = new RunnerMotion.Contacts { Floor = true };
        foreach (string letters in ticks)
        {
            var keys = new RunnerMotion.Keys
            {
                Left = letters.Contains("l"),
                Right = letters.Contains("r"),
                Sprint = letters.Contains("s"),
                Jump = letters.Contains("j"),
                Tap = letters.Contains("t"),
            };
            if (letters.Contains("k")) motion.Launch(0, 400);
            RunnerMotion.Movement move = motion.Step(seconds, keys, contacts);
            double shareX = FreeShare(share => IsFree(x + share * move.X, y));
            double shareY = FreeShare(share => IsFree(x + shareX * move.X, y + share * move.Y));
            double untilContact = shareY < 1 ? shareY : shareX;
            if (contacts.Floor && move.Y == 0 && IsFree(x + shareX * move.X, y - 2 * Skin))
                untilContact = FreeShare(share => !IsFree(x + share * move.X, y - 2 * Skin));
            x += shareX * move.X;
            double beside = x + 2 * Skin * Math.Sign(move.X);
            if (shareX < 1 && IsFree(beside, y + shareY * move.Y))
                untilContact = FreeShare(share => !IsFree(beside, y + share * move.Y));
            y += shareY * move.Y;
            contacts = new RunnerMotion.Contacts
            {
                Floor = !IsFree(x, y - 2 * Skin),
                Ceiling = !IsFree(x, y + 2 * Skin),
                LeftWall = !IsFree(x - 2 * Skin, y),
                RightWall = !IsFree(x + 2 * Skin, y),
                ShareLeft = 1 - untilContact,
            };
            Console.WriteLine("at {0} {1}", x, y);
        }
    }

    static bool IsFree(double x, double y)
    {
        return !boxes.Any(box => box[0] + Skin < x && x < box[2] - Skin && box[1] + Skin < y && y < box[3] - Skin);
    }

    /// <summary>The largest share of a movement, from 0 to 1, for which this holds.</summary>
    static double FreeShare(Func<double, bool> holds)
    {
        if (holds(1)) return 1;
        double share = 0;
        for (double step = 0.5; step > 1e-10; step /= 2)
            if (holds(share + step)) share += step;
        return share;
    }
}
