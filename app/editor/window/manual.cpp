#include "editor/window/manual.h"

#include <QAbstractTextDocumentLayout>
#include <QFile>
#include <QRegularExpression>
#include <QScreen>
#include <QScrollBar>
#include <QShortcut>
#include <QTextBlock>

namespace latchkey::editor {

using namespace Qt::StringLiterals;

namespace {

constexpr int pageWidth = 860;

/// The anchor that GitHub gives to \a heading.
QString anchorOf(QString heading)
{
    static const QRegularExpression punctuation(uR"([^\w\- ])"_s);
    return heading.remove(punctuation).trimmed().toLower().replace(u' ', u'-');
}

/// For the elements that are explained by a whole section, and not by a row of a table.
QString ownSectionOf(const QString &name)
{
    const QList<std::pair<QString, QString>> sections{
        {u"format.md"_s, u"story"_s},
        {u"config.md#all-settings"_s, u"config"_s},
        {u"things.md#locations"_s, u"locations location"_s},
        {u"things.md#kinds-of-things"_s, u"hitboxes hitbox worlditems worlditem name description"_s},
        {u"things.md#poses"_s, u"poses pose frame"_s},
        {u"things.md#labels"_s, u"labels label"_s},
        {u"events.md#replies"_s, u"replies reply"_s},
        {u"events.md#events"_s, u"events event"_s},
        {u"expressions.md#variables"_s, u"variables variable"_s},
        {u"expressions.md#texts"_s, u"p"_s},
        {u"expressions.md#tables"_s, u"tables table row"_s},
        {u"dialogue.md#speech-and-choices"_s, u"choice"_s},
        {u"sheets.md#blocks"_s, u"sheets sheet block when do"_s},
        {u"sheets.md#conditions"_s, u"once"_s},
        {u"sheets.md#triggers"_s, u"on"_s},
        {u"prototypes.md#states"_s, u"states state"_s},
        {u"prototypes.md#texts-and-scripts"_s, u"strings string tegs teg scripts methods script"_s},
        {u"prototypes.md#prototypes-in-files"_s, u"prototypes object mob"_s},
        {u"realtime.md#layers"_s, u"layers layer"_s},
        {u"walking.md#characters"_s, u"characters character"_s},
        {u"walking.md#floors"_s, u"floors floor obstacle"_s},
        {u"walking.md#zones"_s, u"zone"_s},
        {u"walking.md#entrances"_s, u"entrances entrance"_s},
        {u"walking.md#actions"_s, u"walk turn put follow setHero give camera"_s},
        {u"look.md#fonts"_s, u"font"_s},
        {u"look.md#themes"_s, u"cursor skin"_s},
    };
    const auto found = std::ranges::find_if(
        sections, [&](const auto &section) { return section.second.split(u' ').contains(name); });
    return found == sections.end() ? QString() : found->first;
}

/// The first section of the reference with a line that \a pattern matches.
QString sectionWith(const QRegularExpression &pattern)
{
    for (const QString &page : {u"config.md"_s, u"things.md"_s, u"events.md"_s, u"expressions.md"_s,
                                u"dialogue.md"_s, u"puzzles.md"_s, u"sheets.md"_s, u"prototypes.md"_s,
                                u"arrays.md"_s, u"look.md"_s, u"walking.md"_s, u"realtime.md"_s}) {
        QFile file(u":/manual/"_s + page);
        QString link = page;
        for (const QString &line :
             QString::fromUtf8(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray()).split(u'\n')) {
            if (line.startsWith(u"##"))
                link = page + u'#' + anchorOf(line);
            else if (line.contains(pattern))
                return link;
        }
    }
    return {};
}

} // namespace

Manual::Manual(QWidget *parent)
    : QTextBrowser(parent)
{
    setWindowFlag(Qt::Window);
    setWindowTitle(tr("Manual"));
    setAccessibleName(windowTitle());
    setOpenExternalLinks(true);
    document()->setDocumentMargin(16);
    resize(QSize(pageWidth + 80, 800).boundedTo(screen()->availableSize() * 0.9));
    new QShortcut(QKeySequence::Cancel, this, this, &QWidget::close);
}

QString Manual::sectionFor(Tag tag)
{
    const QString name = specOf(tag).name;
    for (const QString &section :
         {ownSectionOf(name), sectionWith(QRegularExpression(uR"(^\|[^|]*`%1`)"_s.arg(name))),
          sectionWith(QRegularExpression(u"`%1`"_s.arg(name)))}) {
        if (!section.isEmpty())
            return section;
    }
    return u"format.md"_s;
}

void Manual::showPage(const QString &link)
{
    show();
    raise();
    activateWindow();
    setSource(QUrl(u"qrc:/manual/"_s + link));
}

void Manual::showElement(Tag tag)
{
    showPage(sectionFor(tag));
    // The reference sets the names of elements as code.
    const QTextDocument::FindFlags exactly =
        QTextDocument::FindCaseSensitively | QTextDocument::FindWholeWords;
    for (QTextCursor found = textCursor();
         !(found = document()->find(specOf(tag).name, found, exactly)).isNull();) {
        if (found.charFormat().fontFixedPitch()) {
            if (ownSectionOf(specOf(tag).name).isEmpty())
                setTextCursor(found);
            break;
        }
    }
}

// Qt gives the headings of a Markdown page no anchors.
void Manual::doSetSource(const QUrl &url, QTextDocument::ResourceType /*type*/)
{
    const QUrl page = source().resolved(url);
    if (!page.path().endsWith(u".md") || !QFile::exists(u':' + page.path()))
        return;
    QTextBrowser::doSetSource(page, QTextDocument::MarkdownResource);
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0
            && (!page.hasFragment() || anchorOf(block.text()) == page.fragment())) {
            scrollToTop(QTextCursor(block));
            return;
        }
    }
}

void Manual::scrollToTop(const QTextCursor &cursor)
{
    moveCursor(QTextCursor::End);
    setTextCursor(cursor);
    verticalScrollBar()->setValue(
        qRound(document()->documentLayout()->blockBoundingRect(cursor.block()).top()));
}

QVariant Manual::loadResource(int type, const QUrl &url)
{
    QVariant resource = QTextBrowser::loadResource(type, url);
    if (type != QTextDocument::ImageResource)
        return resource;
    const QImage image = QImage::fromData(resource.toByteArray());
    return image.width() > pageWidth ? image.scaledToWidth(pageWidth, Qt::SmoothTransformation) : image;
}

} // namespace latchkey::editor
