#include "format/compile/textplaces.h"

#include <QHash>

namespace latchkey {

using namespace Qt::StringLiterals;

namespace {

QString joined(const QString &path, const QString &step)
{
    return path.isEmpty() || step.isEmpty() ? path + step : path + u'/' + step;
}

/// What \a node adds to the path of the texts in it. Most elements add nothing.
QString stepOf(const Node &node)
{
    const ElementSpec &spec = specOf(node.tag);
    const auto value = [&](QStringView name) { return node.attribute(name).collapsed(); };
    switch (node.tag) {
    case Tag::Config:
    case Tag::Replies:
    case Tag::Name:
    case Tag::Description:
        return spec.name;
    case Tag::Row:
        return value(u"key");
    case Tag::Reply:
        return joined(joined(value(u"verb"), value(u"item")), value(u"target"));
    case Tag::Say:
        return value(u"speaker");
    default:
        // The `id` of an action or a condition names what it acts on.
        return spec.is(ElementSpec::Action) || spec.is(ElementSpec::Condition) ? QString()
                                                                               : node.id().collapsed();
    }
}

class PlaceFinder
{
public:
    explicit PlaceFinder(const Node &root) { collectNames(root); }

    void walk(const Node &node, const QString &outerPath);
    [[nodiscard]] TextPlaces take() { return std::move(m_places); }

private:
    void collectNames(const Node &node);
    [[nodiscard]] QString roleOf(const Node &node) const;
    void add(const Written &text, const QString &path, const QString &role);

    QHash<QString, QString> m_names;                ///< Of things, by id. Empty where those of one id differ.
    QHash<std::pair<QString, QString>, int> m_uses; ///< By path and text.
    TextPlaces m_places;
};

void PlaceFinder::collectNames(const Node &node)
{
    if (const Node *name = node.child(Tag::Name)) {
        const QString id = node.id().collapsed();
        const QString text = name->text.collapsed();
        m_names.insert(id, m_names.value(id, text) == text ? text : QString());
    }
    for (const Node &child : node.children)
        collectNames(child);
}

void PlaceFinder::walk(const Node &node, const QString &outerPath)
{
    const ElementSpec &spec = specOf(node.tag);
    const QString path = joined(outerPath, stepOf(node));
    for (const AttributeSpec &attribute : spec.attributes) {
        if (attribute.value.kind != ValueKind::Prose)
            continue;
        const bool isMainText = node.tag == Tag::Choice || node.tag == Tag::Answer
                                || (node.tag == Tag::Ask && attribute.name == "text"_L1);
        const QString role = isMainText ? spec.name : attribute.name;
        add(node.attribute(QString(attribute.name)), joined(path, role), role);
    }
    if (spec.text.kind == ValueKind::Prose)
        add(node.text, path, roleOf(node));
    for (const Node &child : node.children) {
        if (child.tag == Tag::Paragraph)
            add(child.text, path, roleOf(node));
        else
            walk(child, path);
    }
}

// Not translated, so that a translation's file is the same whoever updates it.
QString PlaceFinder::roleOf(const Node &node) const
{
    const QString speaker = node.attribute(u"speaker").collapsed();
    if (speaker.isEmpty())
        return specOf(node.tag).name;
    const QString name = m_names.value(speaker);
    return u"said by "_s + (name.isEmpty() ? speaker : name);
}

void PlaceFinder::add(const Written &text, const QString &path, const QString &role)
{
    if (text.isBlank())
        return;
    const int count = ++m_uses[{path, text.collapsed()}];
    m_places.emplace(&text, TextPlace{count == 1 ? path : joined(path, QString::number(count)), role});
}

} // namespace

TextPlaces textPlacesOf(const Document &document)
{
    PlaceFinder finder(document.root);
    finder.walk(document.root, {});
    for (const Document::PrototypeFile &file : document.prototypeFiles)
        finder.walk(file.root, file.root.id().isBlank() ? file.id : QString());
    return finder.take();
}

bool liesIn(const QString &path, const QString &outer)
{
    return path.startsWith(outer) && (path.size() == outer.size() || path[outer.size()] == u'/');
}

} // namespace latchkey
