#include "construct2/nodes.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace latchkey::construct2 {

using namespace Qt::StringLiterals;

namespace {

qsizetype closingBrace(QStringView pattern, qsizetype open)
{
    qsizetype close = pattern.indexOf(u'}', open);
    while (pattern.sliced(open, close - open).count(u'{')
           > pattern.sliced(open, close - open).count(u'}') + 1)
        close = pattern.indexOf(u'}', close + 1);
    return close;
}

void readInside(QXmlStreamReader &reader, Node &parent, const Filler &filler)
{
    while (reader.readNext() != QXmlStreamReader::EndElement && !reader.hasError()) {
        if (reader.isCharacters() && !reader.isWhitespace())
            parent.text.value += reader.text();
        if (!reader.isStartElement())
            continue;
        Node child = element(tagOf(reader.name(), parent.tag));
        for (const QXmlStreamAttribute &attribute : reader.attributes())
            setAttribute(child, attribute.name(), fillIn(attribute.value(), filler));
        readInside(reader, child, filler);
        parent.children.push_back(std::move(child));
    }
    parent.text.value = fillIn(parent.text.value, filler);
}

} // namespace

Node element(Tag tag, std::initializer_list<std::pair<QStringView, QString>> attributes, Nodes children)
{
    Node node{.tag = tag, .name = specOf(tag).name, .children = std::move(children)};
    for (const auto &[name, value] : attributes)
        setAttribute(node, name, value);
    return node;
}

Node textElement(Tag tag, const QString &text)
{
    Node node = element(tag);
    node.text.value = text;
    return node;
}

void setAttribute(Node &node, QStringView name, const QString &value)
{
    if (!value.isEmpty())
        node.attributes.push_back({.name = name.toString(), .value = {value}});
}

void append(Nodes &nodes, Nodes more)
{
    std::ranges::move(more, std::back_inserter(nodes));
}

void addContainer(Node &parent, Tag container, Nodes children)
{
    if (!children.empty())
        parent.children.push_back(element(container, {}, std::move(children)));
}

QString fillIn(QStringView pattern, const Filler &filler)
{
    QString filled;
    qsizetype copied = 0;
    for (qsizetype open = 0; (open = pattern.indexOf(u'{', copied)) >= 0;) {
        const qsizetype close = closingBrace(pattern, open);
        const QStringView before = pattern.first(open);
        const QStringView after = pattern.sliced(close + 1);
        const bool standsAlone = (before.isEmpty() || before.endsWith(u'(') || before.endsWith(u", "))
                                 && (after.isEmpty() || after.startsWith(u')') || after.startsWith(u','));
        filled += before.sliced(copied);
        filled += filler(pattern.sliced(open + 1, close - open - 1), !standsAlone);
        copied = close + 1;
    }
    return filled.append(pattern.sliced(copied));
}

Nodes expand(const QString &pattern, const Filler &filler)
{
    static const QRegularExpression lessThan(uR"(<(?![/\w]))"_s);
    QXmlStreamReader reader(
        u"<do>%1</do>"_s.arg(pattern).replace(u'&', u"&amp;"_s).replace(lessThan, u"&lt;"_s));
    Node root = element(Tag::Do);
    reader.readNextStartElement();
    readInside(reader, root, filler);
    Q_ASSERT_X(!reader.hasError(), "expand", qPrintable(pattern));
    return std::move(root.children);
}

} // namespace latchkey::construct2
