#pragma once

#include "verify/symbolic/layout.h"

#include <unordered_map>

namespace latchkey::proving {

/// Translates between states and codes. For each code it keeps a state that has it, from which the slot's
/// facts can be copied into another state.
class Codebook
{
public:
    /// Where the player is, with the open menus and where the other walkers are.
    struct Position
    {
        Level level = 0;
        Code code = 0;
    };

    /// All states that it is given must agree with \a example in the facts that no command changes.
    Codebook(const ConeOfInfluence &cone, const Layout &layout, const State &example);

    /// Whether \a state agrees with the example.
    [[nodiscard]] bool fits(const State &state) const;
    /// \a before is the code from which a command has led to \a state, if any.
    [[nodiscard]] Code codeOf(Level level, const State &state, std::optional<Code> before = {});
    [[nodiscard]] Codes codesOf(const State &state);
    /// A state that has the code. There is none for a location's code 0, which means that the player is
    /// elsewhere.
    [[nodiscard]] const State &witnessOf(Level level, Code code) const
    {
        return *m_pages[level].entries[code].witness;
    }
    /// Whether the code is that of a position in which the goal is met.
    [[nodiscard]] bool isWon(Level level, Code code) const { return m_pages[level].entries[code].isWon; }
    /// The positions met so far in which the game is not over, the oldest first.
    [[nodiscard]] const std::vector<Position> &positions() const { return m_positions; }

    /// A state that has the codes which were last loaded. Its other slots have codes from earlier.
    [[nodiscard]] const State &loaded() const { return m_loaded; }
    void load(Level level, Code code);

    /// Set once a slot seems to have no end of codes, or a state cannot be put together from its slots.
    [[nodiscard]] bool hasGivenUp() const { return m_hasGivenUp; }
    [[nodiscard]] std::size_t bytes() const { return m_bytes; }

private:
    struct Entry
    {
        std::shared_ptr<const State> witness;
        std::uint32_t generation = 0; ///< How many new codes of its slot led up to it.
        bool isWon = false;
    };

    struct Page
    {
        std::unordered_map<std::string, Code> codes;
        std::vector<Entry> entries;
        std::optional<Code> loaded;
    };

    void encodeSlot(const Slot &slot, const State &state, std::string &bytes) const;
    [[nodiscard]] std::string constantsOf(const State &state) const;

    const ConeOfInfluence &m_cone;
    const Layout &m_layout;
    std::string m_constants;
    std::vector<Page> m_pages;
    std::vector<Position> m_positions;
    std::shared_ptr<const State> m_lastWitness;
    State m_loaded;
    std::optional<Level> m_loadedLocation;
    std::size_t m_bytes = 0;
    bool m_hasGivenUp = false;
};

} // namespace latchkey::proving
