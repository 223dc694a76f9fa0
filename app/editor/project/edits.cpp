#include "editor/project/edits.h"

#include "editor/project/suggestions.h"
#include "editor/tr.h"
#include "format/edit/page.h"

#include <ranges>

namespace latchkey::editor {

using namespace Qt::StringLiterals;

namespace {

Result<edit::Replacements> setChildText(const Document &document, const Node &owner, Tag tag,
                                        const QString &text)
{
    const Node *child = owner.child(tag);
    if (text.isEmpty())
        return child ? edit::removeElement(document, *child) : edit::Replacements();
    if (child)
        return edit::setText(document, *child, text);
    const bool comesFirst = tag == Tag::Name || (tag == Tag::Description && !owner.child(Tag::Name));
    return edit::insertChild(document, owner, draft(tag, {}, text),
                             comesFirst ? std::optional(0) : std::nullopt);
}

/// The `type` that a new variable needs in order to serve \a action. Empty if a number will do.
QString variableTypeFor(const Node &action)
{
    if (action.tag == Tag::Ask)
        return u"text"_s;
    if (!changesCells(action.tag))
        return {};
    const QString at = action.attribute(u"at").collapsed();
    return at.startsWith(u'\'') || at.startsWith(u'"') ? u"dictionary"_s : u"array"_s;
}

/// Takes out the include of each file that \a removals leave empty.
Result<edit::Replacements> withIncludes(const Document &document, const edit::Replacements &removals)
{
    const Sources &sources = document.sources;
    edit::Replacements includes;
    for (int file = 1; file < sources.size(); ++file) {
        const Span name = sources.importedAt(file);
        const bool isTouched =
            std::ranges::count(removals, file, [](const edit::Replacement &it) { return it.span.file; }) > 0;
        if (!isTouched || !name.isValid() || !edit::applied(sources, file, removals).trimmed().isEmpty())
            continue;
        const edit::Page page(sources, name.file, true);
        const auto begin = static_cast<int>(page.text().first(name.begin).lastIndexOf(u"include"));
        if (begin >= 0)
            includes.push_back(page.remove(
                {name.file, begin, name.end + (page.text().sliced(name.end).startsWith(u'"') ? 1 : 0)}));
    }
    return edit::joined(document, {removals, includes});
}

} // namespace

bool Edits::set(const Field &field, const QString &value)
{
    const Node *node = editable(field.owner);
    if (!node)
        return false;
    const Document &document = m_project.story()->document;
    const QString label = Tr::tr("Change %1").arg(field.name());
    const QString text = Written{value}.isBlank() ? QString() : value;
    if (field.child != Tag::Unknown)
        return apply(label, setChildText(document, *node, field.child, text));
    if (field.attribute.isEmpty())
        return apply(label, edit::setText(document, *node, text));
    const auto patch = text.isEmpty() ? edit::removeAttribute(document, *node, field.attribute)
                                      : edit::setAttribute(document, *node, field.attribute, text);
    const bool namesChoice =
        node->tag == Tag::Choice && (field.attribute == u"text" || field.attribute == u"id");
    return namesChoice ? applyToChoices(label, patch) : apply(label, patch);
}

bool Edits::setAttributes(const QString &label, const Address &owner, const Values &values)
{
    std::vector<edit::Setting> settings;
    QStringList unwanted;
    for (const auto &[name, value] : values) {
        if (value.isEmpty())
            unwanted += name;
        else
            settings.push_back({name, value});
    }
    const auto set = [&] {
        const Node *node = editable(owner);
        return node && apply(label, edit::setAttributes(m_project.story()->document, *node, settings));
    };
    const auto unset = [&](const QString &name) {
        const Node *node = editable(owner);
        return node
               && apply({}, edit::removeAttribute(m_project.story()->document, *node, name)
                                .value_or(edit::Replacements()));
    };
    if (unwanted.isEmpty())
        return set();
    return editable(owner) && asOneStep(label, [&] { return set() && std::ranges::all_of(unwanted, unset); });
}

bool Edits::setAttributes(const QString &label, const QList<std::pair<Address, Values>> &changes)
{
    std::vector<Result<edit::Replacements>> parts;
    for (const auto &[owner, values] : changes) {
        const Node *node = editable(owner);
        if (!node)
            return false;
        std::vector<edit::Setting> settings;
        for (const auto &[name, value] : values)
            settings.push_back({name, value});
        parts.push_back(edit::setAttributes(m_project.story()->document, *node, settings));
    }
    return apply(label, edit::joined(m_project.story()->document, parts));
}

bool Edits::remove(const QList<Address> &addresses)
{
    if (addresses.isEmpty() || !editable(addresses.first()))
        return false;
    const Document &document = m_project.story()->document;
    const QList<Address> removed = outermost(document, addresses);
    const auto patch =
        edit::removeElements(document, nodesAt(document, removed)).and_then([&](const auto &removals) {
            return withIncludes(document, removals);
        });
    if (removed.isEmpty() || !apply(Tr::tr("Delete %1").arg(nameOf(removed)), patch))
        return false;
    // The parent is not selected, because a second press of Delete would then remove it.
    m_project.select({}, m_project.node(parentOf(removed.first())) ? parentOf(removed.first()) : Address());
    return true;
}

bool Edits::addDefinitionFor(const Field &field)
{
    if (!editable(field.owner))
        return false;
    const ValueKind kind = field.spec().kind;
    const Tag tag = kind == ValueKind::Event   ? Tag::Event
                    : kind == ValueKind::Sheet ? Tag::Sheet
                                               : Tag::Variable;
    const Address home = tag == Tag::Event ? enclosing(field.owner, {Tag::Location}) : Address();
    const QString named = field.valueIn(*m_project.node(field.owner)).collapsed();
    const QString purpose = field.attribute.startsWith(u"event") ? field.attribute.mid(5) : specOf(tag).name;
    const QString id =
        named.isEmpty() ? freshId(nameOf(field.owner) + u' ' + purpose, takenIds(home, tag)) : named;

    Values values{{u"id"_s, id}};
    if (const QString type = variableTypeFor(*m_project.node(field.owner)); !type.isEmpty())
        values.emplaceBack(u"type"_s, type);

    const bool done =
        asOneStep(Tr::tr("Add %1").arg(id), [&] { return set(field, id) && add(home, draft(tag, values)); });
    // A variable needs nothing more, so the author goes on with the action.
    if (done && tag == Tag::Variable)
        m_project.select(field.owner);
    return done;
}

QStringList Edits::takenIds(const Address &parent, Tag tag) const
{
    QStringList ids;
    for (const auto &[sibling, node] : elementsIn(m_project.story()->document, parent)) {
        if (tagAt(sibling) == tag || (isThing(tag) && isThing(tagAt(sibling)))
            || (isShapeTag(tag) && isShapeTag(tagAt(sibling))))
            ids += sibling.last().id;
    }
    return ids;
}

const Node *Edits::editable(const Address &address)
{
    m_project.loadNow();
    const Node *node = m_project.isBroken() ? nullptr : m_project.node(address);
    if (!node)
        refuse(m_project.isBroken()
                   ? Tr::tr("The source has an error that must be mended first; see Problems.")
                   : Tr::tr("'%1' is no longer there.").arg(nameOf(address)));
    return node;
}

bool Edits::apply(const QString &label, const Result<edit::Replacements> &replacements)
{
    if (!replacements)
        return refuse(replacements.error());
    const Sources &sources = m_project.story()->document.sources;
    QList<TextChange> changes;
    // From the back, so that no change shifts the next.
    for (const auto &[span, text] : std::views::reverse(*replacements)) {
        const Source &source = sources[span.file];
        if (const Result<QByteArray> bytes = source.encoding().encode(text); !bytes)
            return refuse(Tr::tr("'%1' cannot hold that: %2").arg(source.path(), bytes.error()));
        changes += TextChange{source.path(), span.begin, sources.text(span).toString(), text};
    }
    m_project.document().change(label, changes);
    m_project.loadNow();
    return true;
}

bool Edits::asOneStep(const QString &label, const std::function<bool()> &work)
{
    QUndoStack &history = m_project.document().history();
    history.beginMacro(label);
    const bool done = work();
    history.endMacro();
    // Inside an outer macro, canUndo() is false. That macro then fails too, and does the rollback.
    if (history.canUndo() && (!done || history.command(history.index() - 1)->childCount() == 0)) {
        history.undo();
        // The stack deletes an obsolete step instead of redoing it, and has no other way to forget one.
        const_cast<QUndoCommand *>(history.command(history.index()))->setObsolete(true);
        history.redo();
        emit history.canRedoChanged(false);
        emit history.redoTextChanged({});
        m_project.loadNow();
    }
    return done;
}

bool Edits::refuse(const QString &cause)
{
    emit m_project.noticePosted(cause);
    return false;
}

} // namespace latchkey::editor
