#include "format/write/scriptwriter.h"

#include "format/script/grammar.h"
#include "format/write/xmlwriter.h"

#include <algorithm>

namespace latchkey {

using namespace script;
using namespace Qt::StringLiterals;

namespace {

/// The lines of a block. Statements with blocks of their own are set off by blank lines.
class Lines
{
public:
    explicit Lines(Layout layout)
        : m_layout(std::move(layout))
    {}

    void addElement(const Node &node, Tag parent);
    void addContents(const Node &node);
    [[nodiscard]] QString text() const { return m_lines.join(u'\n'); }

private:
    void addComments(const QStringList &comments);
    void addStrays(const Node &node);
    void addLine(const QString &line);
    void separate(bool isTall);
    [[nodiscard]] QString head(const Node &node, const Keyword &keyword, Lines &block) const;

    Layout m_layout;
    QStringList m_lines;
    qsizetype m_commentsBegin = 0; ///< The first line of the comments that no statement has followed yet.
    bool m_afterTall = false;
};

/// Null unless \a attribute is one that the story reads.
const AttributeSpec *specIfRead(const Node &node, const Attribute &attribute)
{
    return &node.attribute(attribute.name) == &attribute.value ? specOf(node.tag).attribute(attribute.name)
                                                               : nullptr;
}

bool isPartOfBlock(Tag tag)
{
    return tag == Tag::When || tag == Tag::Do;
}

void Lines::addElement(const Node &node, Tag parent)
{
    addComments(node.commentsBefore);
    addStrays(node);
    if (node.tag == Tag::Story || isLeftOut(node)) {
        addContents(node);
        return;
    }
    Lines block(m_layout.inner());
    const QString line = head(node, keywordOf(node, parent), block);
    block.addContents(node);

    if (block.m_lines.isEmpty()) {
        // Without its block, `pose wave` would be the attribute.
        const bool needsBlock =
            node.tag == Tag::Pose ? node.attributes.size() < 2 : specOf(node.tag).allows(Tag::Block);
        addLine(needsBlock || specOf(Tag::Prototypes).allows(node.tag) ? line + u" { }"_s : line);
    } else if (isPartOfBlock(node.tag) && block.m_commentsBegin == 1 && !block.text().contains(u'\n')) {
        addLine(line + u" { "_s + trimmed(block.m_lines.front()).toString() + u" }"_s);
    } else {
        separate(!isPartOfBlock(node.tag));
        m_lines << m_layout.margin + line << m_layout.margin + u'{' << block.m_lines
                << m_layout.margin + u'}';
        m_commentsBegin = m_lines.size();
    }
}

void Lines::addContents(const Node &node)
{
    if (hasUnreadScript(node))
        addLine(trimmed(node.text.value).toString());
    const std::vector<bool> ignored = ignoredChildren(node);
    for (std::size_t position = 0; position < ignored.size(); ++position) {
        const Node &child = node.children[position];
        if (!ignored[position]) {
            addElement(child, node.tag);
            continue;
        }
        for (const QString &line : writeXml(child, node.tag, {.step = m_layout.step}).split(u'\n'))
            addComments({u' ' + line});
    }
    addComments(node.commentsInside);
}

/// The keyword and what follows it. Attributes that take a line each go into \a block.
QString Lines::head(const Node &node, const Keyword &keyword, Lines &block) const
{
    const ElementSpec &spec = specOf(node.tag);
    QStringList words{keyword.word};
    QList<QLatin1StringView> placed{keyword.id.isEmpty() ? QLatin1StringView() : "id"_L1};
    for (const Slot &slot : slotsOf(keyword)) {
        const QString name = slot.attribute;
        const AttributeSpec *attribute = spec.attribute(name);
        const QString value = !attribute ? reindented(node.text.value, spec.text.kind, block.m_layout.margin)
                              : name == u"id" ? node.id().value
                                              : node.attribute(name).value;
        if (slot.required || !value.isEmpty()) {
            words += spelled(value, attribute ? attribute->value.kind : spec.text.kind, node.tag);
            placed += slot.attribute;
        }
    }
    for (const Attribute &attribute : node.attributes) {
        const AttributeSpec *known = specIfRead(node, attribute);
        if (!known || placed.contains(known->name))
            continue;
        const QString pair =
            known->name + u' ' + spelled(attribute.value.value, known->value.kind, Tag::Unknown);
        if (listsAttributes(node.tag))
            block.addLine(pair);
        else
            words += pair;
    }
    return words.join(u' ');
}

void Lines::addStrays(const Node &node)
{
    for (const Attribute &attribute : node.attributes) {
        if (!specIfRead(node, attribute))
            addComments({u' ' + xmlAttribute(attribute.name, attribute.value.value)});
    }
    if (specOf(node.tag).text.kind == ValueKind::None && !node.text.isBlank())
        addComments({u' ' + node.text.collapsed()});
}

void Lines::addComments(const QStringList &comments)
{
    for (QString comment : comments) {
        comment.replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n');
        if (comment.contains(u'\n') && !comment.contains(u"*/")) {
            m_lines += m_layout.margin + u"/*"_s + comment + u"*/"_s;
            continue;
        }
        for (const QStringView line : QStringView(comment).split(u'\n'))
            m_lines +=
                m_layout.margin + (trimmed(line).isEmpty() ? u"//"_s : u"// "_s) + trimmed(line).toString();
    }
}

void Lines::addLine(const QString &line)
{
    separate(false);
    m_lines += m_layout.margin + line;
    m_commentsBegin = m_lines.size();
}

void Lines::separate(bool isTall)
{
    if (const bool afterTall = std::exchange(m_afterTall, isTall);
        (isTall || afterTall) && m_commentsBegin > 0)
        m_lines.insert(m_commentsBegin, QString());
}

} // namespace

QString writeScript(const Node &node)
{
    return writeScript(node, Tag::Unknown, {.step = u"    "_s}) + u'\n';
}

QString writeScript(const Node &node, Tag parent, const Layout &layout)
{
    Lines lines(layout);
    lines.addElement(node, parent);
    return lines.text();
}

} // namespace latchkey
