#pragma once

#include "support/stories.h"

#include <QTest>

// A table of small games: a piece of story, the lines that are typed, and what they must say.

namespace latchkey::test {

inline void addPlayColumns()
{
    QTest::addColumn<QByteArray>("piece");
    QTest::addColumn<QString>("lines");
    QTest::addColumn<QString>("said");
}

inline void row(const char *name, const QByteArray &piece, const char *lines, const char *said)
{
    QTest::newRow(name) << piece << QString::fromUtf8(lines) << QString::fromUtf8(said);
}

/// Plays the current row in \a frame, whose "@" stands for the piece. What the opening says comes first.
inline void playRow(QByteArray frame, const QHash<QString, QByteArray> &others = {})
{
    QFETCH(QByteArray, piece);
    QFETCH(QString, lines);
    QFETCH(QString, said);
    const StoryPtr story = storyFrom(frame.replace('@', piece), others);
    QCOMPARE(findings(story->diagnostics), QString());
    Console console{Game(story)};
    QStringList heard = console.opening().messages();
    heard += transcript(console, lines);
    heard.removeAll(QString());
    QCOMPARE(heard.join(u'|'), said);
}

} // namespace latchkey::test
