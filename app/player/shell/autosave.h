#pragma once

#include "player/shell/savefolder.h"

namespace latchkey::player {

/// Writes the autosave for one game, from its beginning or its loading until another takes its place.
///
/// All windows on a story share the one autosave. Before this overwrites another game's progress, it keeps
/// that as an *earlier game*. It may be used on any one thread.
class Autosave
{
public:
    /// Where the game comes from.
    struct Start
    {
        QJsonObject save;          ///< Empty for a new game.
        bool replacesSave = false; ///< The game goes on from the autosave, whole, so that need not be kept.
    };

    Autosave(SaveFolder folder, const Start &start);

    /// How many commands led to the game's start.
    [[nodiscard]] qint64 commandsBefore() const { return m_before.total; }

    /// \a commands were played since the start. A failure leaves the autosave that was there.
    [[nodiscard]] Result<void> write(const SharedWorld &game, qint64 commands) const;

private:
    /// In commands.
    struct Progress
    {
        qint64 total = 0; ///< Since the game was new.
        qint64 own = 0;   ///< Those that no other save holds.

        [[nodiscard]] static Progress of(const QJsonObject &save);
    };

    [[nodiscard]] Result<void> keepPrevious(bool isOver) const;
    void thinOutEarlierGames() const;

    SaveFolder m_folder;
    QString m_game;
    QJsonObject m_replaced;
    Progress m_before;
};

} // namespace latchkey::player
