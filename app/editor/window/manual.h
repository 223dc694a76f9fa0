#pragma once

#include "format/tree/vocabulary.h"

#include <QTextBrowser>

namespace latchkey::editor {

/// The pages of the manual, which the program carries with it, in a window of their own.
class Manual : public QTextBrowser
{
    Q_OBJECT

public:
    explicit Manual(QWidget *parent);

    /// \a link is a page, such as "editor.md", perhaps with the anchor of a heading.
    void showPage(const QString &link);
    /// Shows where the element is explained.
    void showElement(Tag tag);

    /// The link to the section that explains the element.
    [[nodiscard]] static QString sectionFor(Tag tag);

protected:
    void doSetSource(const QUrl &url, QTextDocument::ResourceType type) override;
    QVariant loadResource(int type, const QUrl &url) override;

private:
    void scrollToTop(const QTextCursor &cursor);
};

} // namespace latchkey::editor
