#pragma once

#include "editor/document/storydocument.h"

class QTextDocument;

namespace latchkey::editor {

/// Keeps a QTextDocument and one file of a story in sync, in both directions. Qt has one character for any
/// line end, so its *positions* differ from the file's *offsets*. If the two disagree, the file wins.
class TextMirror : public QObject
{
    Q_OBJECT

public:
    TextMirror(StoryDocument &document, QString path, QTextDocument *view);

    [[nodiscard]] const QString &path() const { return m_path; }
    [[nodiscard]] QString text() const { return m_document.text(m_path); }
    [[nodiscard]] int positionOf(int offset) const;
    [[nodiscard]] int offsetOf(int position) const;
    /// Whether the view is being changed from the file's side.
    [[nodiscard]] bool isFollowing() const { return m_side == Side::File; }

signals:
    /// Something other than the view has changed the text. The change ends at \a position.
    void changedElsewhere(int position);

private:
    enum class Side : std::uint8_t { Neither, View, File };

    void reset();
    void findCrLfs();
    void followView(int position, int added);
    void followFile(const TextChange &change);
    [[nodiscard]] int fileLength() const;

    StoryDocument &m_document;
    QString m_path;
    QTextDocument *m_view;
    std::vector<int> m_crLfOffsets; ///< The offset of each CR LF.
    Side m_side = Side::Neither;
};

} // namespace latchkey::editor
