#pragma once

#include "support/stories.h"

#include <QTest>

// A table of texts and what is found in them. Each "§" in a text marks the place of the next finding.

namespace latchkey::test {

struct MarkedText
{
    QByteArray text;
    QString findings; ///< As test::findings() gives them.
};

/// Takes the marks out of \a marked, and puts their places before the \a messages.
inline MarkedText unmark(const QByteArray &marked, const QStringList &messages)
{
    const QStringList pieces = QString::fromUtf8(marked).split(u'§');
    QString text = pieces.front();
    QStringList lines;
    for (const QString &piece : pieces.mid(1)) {
        lines +=
            QStringLiteral("%1:%2: %3")
                .arg(QString::number(text.count(u'\n') + 1),
                     QString::number(text.size() - text.lastIndexOf(u'\n')), messages.value(lines.size()));
        text += piece;
    }
    return {text.toUtf8(), (lines + messages.mid(lines.size())).join(u'\n')};
}

inline void addFindingColumns()
{
    QTest::addColumn<QByteArray>("text");
    QTest::addColumn<QString>("expected");
}

/// \a messages has a line for each mark.
inline void findingRow(const char *name, const QByteArray &marked, const char *messages = "")
{
    const MarkedText row = unmark(marked, QString::fromUtf8(messages).split(u'\n', Qt::SkipEmptyParts));
    QTest::newRow(name) << row.text << row.findings;
}

} // namespace latchkey::test
