/* The baseline of bench_puzzles: eight sliding tiles from a start that cannot be solved, written by hand for SPIN. */

byte cell[9] = {2, 1, 3, 4, 5, 6, 7, 8, 0};
byte gap = 8;

inline slide(from)
{
    cell[gap] = cell[from];
    cell[from] = 0;
    gap = from;
    assert(!(cell[0] == 1 && cell[1] == 2 && cell[2] == 3 && cell[3] == 4 && cell[4] == 5 && cell[5] == 6
             && cell[6] == 7 && cell[7] == 8))
}

active proctype player()
{
    do
    :: d_step { gap % 3 > 0 -> slide(gap - 1) }
    :: d_step { gap % 3 < 2 -> slide(gap + 1) }
    :: d_step { gap > 2 -> slide(gap - 3) }
    :: d_step { gap < 6 -> slide(gap + 3) }
    od
}
