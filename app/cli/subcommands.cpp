#include "cli/subcommands.h"

#include <array>

namespace latchkey::cli {

std::span<const Subcommand> subcommands()
{
    using enum Subcommand::Needs;
    static constexpr auto table = std::to_array<Subcommand>({
        {"play", "[STORY]", QT_TRANSLATE_NOOP("latchkey::cli", "Plays in a window."), Display, play},

        {"run", "STORY", QT_TRANSLATE_NOOP("latchkey::cli", "Plays in the terminal, a command a line."),
         Painting, run},

        {"new", "FOLDER", QT_TRANSLATE_NOOP("latchkey::cli", "Starts a story."), Core, newStory},

        {"edit", "[STORY]", QT_TRANSLATE_NOOP("latchkey::cli", "Opens the editor."), Display, editStory},

        {"check", "STORY", QT_TRANSLATE_NOOP("latchkey::cli", "Reports a story's mistakes."), Core, check},

        {"test", "STORY [SCENARIO...]", QT_TRANSLATE_NOOP("latchkey::cli", "Runs a story's scenarios."),
         Painting, test},

        {"verify", "STORY",
         QT_TRANSLATE_NOOP("latchkey::cli", "Proves that a story can be won and has no dead end."), Core,
         verify},

        {"chart", "STORY -o OUT", QT_TRANSLATE_NOOP("latchkey::cli", "Draws a story's puzzles, or its map."),
         Core, chart},

        {"render", "FILE -o OUT",
         QT_TRANSLATE_NOOP("latchkey::cli", "Draws a location or a picture, or decodes a sound."), Painting,
         render},

        {"schema", "", QT_TRANSLATE_NOOP("latchkey::cli", "Prints the XML Schema of stories."), Core, schema},

        {"translate", "STORY LANGUAGE",
         QT_TRANSLATE_NOOP("latchkey::cli", "Writes or updates the file for translating a story."), Core,
         translate},

        {"voices", "STORY [LANGUAGE]",
         QT_TRANSLATE_NOOP("latchkey::cli", "Writes each speaker's script, and reports on the recordings."),
         Core, voices},

        {"convert", "STORY -o OUT",
         QT_TRANSLATE_NOOP("latchkey::cli", "Rewrites a story as XML or as a script."), Core, convert},

        {"tree", "SCRIPT", QT_TRANSLATE_NOOP("latchkey::cli", "Prints a script's concrete tree as JSON."),
         Core, tree},

        {"import", "FOLDER -o OUT",
         QT_TRANSLATE_NOOP("latchkey::cli", "Converts a Construct 2 export to a story."), Painting,
         importGame},

        {"pack", "STORY -o OUT.latchkey",
         QT_TRANSLATE_NOOP("latchkey::cli", "Writes one file to hand to players."), Core, pack},

        {"export", "STORY -o FOLDER|OUT.zip|OUT.html",
         QT_TRANSLATE_NOOP("latchkey::cli", "Writes a game that plays in a browser."), Painting, exportStory},
    });
    return table;
}

} // namespace latchkey::cli
