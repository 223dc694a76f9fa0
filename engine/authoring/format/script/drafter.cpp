#include "format/script/drafter.h"

#include "format/script/inheritance.h"
#include "format/tr.h"
#include "format/tree/shape.h"
#include "format/tree/xmlreader.h"

#include <QScopedValueRollback>

#include <algorithm>
#include <array>

namespace latchkey::script {

using format::Tr;
using namespace Qt::StringLiterals;

namespace {

void collectComments(const Statement &statement, QStringList &comments)
{
    comments += statement.comments;
    for (const Statement &inner : statement.body)
        collectComments(inner, comments);
    comments += statement.commentsInside;
}

/// A base's comments stay with the base. Gives the depth of \a draft.
int dropComments(Draft &draft)
{
    draft.commentsBefore.clear();
    draft.commentsInside.clear();
    int depth = 0;
    for (Draft &child : draft.children)
        depth = std::max(depth, dropComments(child));
    return depth + 1;
}

/// Whether \a statement is an import, an include, a `set` or an abstract object. Imports has handled those.
bool isDirective(const Statement &statement)
{
    return statement.kind != Statement::Kind::Plain || statement.word.written.value == u"include";
}

/// Whether the surplus of \a fields is probably the rest of the value before it.
bool continuesAValue(const Fields &fields, const ElementSpec &spec)
{
    if (fields.found.empty() || fields.surplus->kind == Argument::Kind::Quote
        || fields.found.back().value->kind != Argument::Kind::Word)
        return false;
    using enum ValueKind;
    constexpr std::array spacious{Prose, Plain, Points, Expression, Picture, Sound, Font, SpriteSheet};
    const AttributeSpec *attribute = spec.attribute(QString(fields.found.back().attribute));
    return std::ranges::count(spacious, attribute ? attribute->value.kind : spec.text.kind) > 0;
}

QString tooDeep()
{
    return Tr::tr("blocks and bases are nested deeper than the limit of %1").arg(limits::nesting);
}

} // namespace

std::optional<Draft> Drafter::draft(const Module &module, Tag tag)
{
    m_refused = false;
    Draft root{.tag = tag, .word = {specOf(tag).name}};
    QStringList comments;
    for (const Statement *statement : module.statements) {
        if (tag == Tag::Story && isDirective(*statement))
            collectComments(*statement, comments);
        else
            addStatement(root, *statement, module, comments);
    }
    root.commentsInside = comments + module.closingComments;
    return m_refused || m_budget.isSpent() ? std::nullopt : std::optional(std::move(root));
}

// A base has no parent. It is read as an element of its heir's kind, whatever its own; its first argument is
// only its name.
Draft Drafter::element(const Statement &statement, const Keyword &keyword, const Module &module, Tag parent)
{
    const bool asBase = parent == Tag::Unknown;
    Draft draft{.tag = keyword.tag,
                .container = keyword.container,
                .word = statement.word.written,
                .span = statement.span,
                .commentsBefore = statement.comments};
    const QScopedValueRollback depth(m_depth, m_depth + 1);
    if (m_depth > limits::nesting) {
        refuse(draft.word.span, tooDeep());
        return draft;
    }
    if (!keyword.id.isEmpty())
        draft.settings.push_back({"id"_L1, draft.word.span, {{keyword.id, draft.word.span}}});
    std::span<const Slot> places = slotsOf(keyword);
    if (asBase && !places.empty() && places.front().attribute == "id"_L1)
        places = places.subspan(1);
    addFields(draft, headFields(std::span(statement.arguments).subspan(asBase ? 1 : 0), places, keyword.tag),
              asBase ? keyword.tag : parent);

    for (const Statement &inner : statement.body)
        addStatement(draft, inner, module, draft.commentsInside);
    draft.commentsInside += statement.commentsInside;
    for (const Argument &name : statement.bases) {
        const QString &word = name.written.value;
        if (&name != &statement.bases.back() && specOf(draft.tag).attribute(word)
            && !module.own.contains(word) && !module.imported.contains(word)) {
            m_diagnostics.error(
                name.written.span,
                Tr::tr("'%1' is read as a base here; put attributes inside the braces").arg(word));
            break;
        }
        addBase(draft, statement, name.written, module);
    }
    return draft;
}

/// The line of \a fields stands in the block of an element \a block.
void Drafter::addFields(Draft &draft, const Fields &fields, Tag block)
{
    for (const Field &field : fields.found) {
        if (field.attribute.isEmpty()) {
            draft.text = *field.value;
            continue;
        }
        std::erase_if(draft.settings,
                      [&](const Draft::Setting &earlier) { return earlier.attribute == field.attribute; });
        draft.settings.push_back(
            {field.attribute, field.name ? field.name->written.span : draft.word.span, *field.value});
    }
    if (fields.surplus)
        reportSurplus(fields, draft.tag, block);
}

/// \a comments are those that wait for the next child.
void Drafter::addStatement(Draft &draft, const Statement &statement, const Module &module,
                           QStringList &comments)
{
    if (statement.kind == Statement::Kind::Set) {
        draft.variables.insert(statement.arguments[0].written.value, statement.arguments[1]);
        draft.commentsBefore += statement.comments;
    } else if (statement.kind != Statement::Kind::Plain) {
        refuse(statement.word.written.span,
               Tr::tr("imports and abstract objects can only stand at the top level of a file"));
    } else if (const std::optional<Fields> fields = lineFields(statement, draft.tag)) {
        addFields(draft, *fields, draft.tag);
        draft.commentsBefore += statement.comments;
    } else if (const Keyword *keyword = findKeyword(statement.word.written.value, draft.tag)) {
        if (addRunOn(draft, statement, *keyword, module, comments))
            return;
        Draft child = element(statement, *keyword, module, draft.tag);
        child.commentsBefore = std::exchange(comments, {}) + child.commentsBefore;
        addChild(draft, std::move(child));
    } else {
        reportUnknown(statement, draft);
    }
}

/// Error recovery for a \a line that runs on into the next statement: reports that, and reads both, so that
/// no error follows from the absence of the second. Tells whether the line is of that kind.
bool Drafter::addRunOn(Draft &draft, const Statement &line, const Keyword &keyword, const Module &module,
                       QStringList &comments)
{
    constexpr std::size_t mostArguments = 100;
    if (line.block.isValid() || !line.bases.empty() || line.arguments.size() < 2
        || line.arguments.size() > mostArguments)
        return false;
    const Fields fields = headFields(line.arguments, slotsOf(keyword), keyword.tag);
    const Argument *next = fields.surplus;
    if (!next || next == line.arguments.data() || next->kind != Argument::Kind::Word)
        return false;
    const ElementSpec &spec = specOf(keyword.tag);
    const QString &word = next->written.value;
    const Argument &last = next[-1];
    const bool mayLackQuotes = spec.text.kind == ValueKind::Prose && last.kind != Argument::Kind::Quote;
    if (mayLackQuotes || spec.attribute(word) || findKeyword(word, keyword.tag)
        || !findKeyword(word, draft.tag))
        return false;

    reportSurplus(fields, keyword.tag, draft.tag);
    Statement first = line;
    first.arguments.resize(next - line.arguments.data());
    first.span.end = last.token().end;
    addStatement(draft, first, module, comments);
    addStatement(draft,
                 {.word = *next,
                  .arguments = {next + 1, std::to_address(line.arguments.end())},
                  .span = {line.span.file, next->token().begin, line.span.end}},
                 module, comments);
    return true;
}

// A repeat of an element that may occur only once is merged with the earlier one, so that each included file
// can add to `config`.
void Drafter::addChild(Draft &parent, Draft child)
{
    const auto earlier = specOf(child.tag).is(ElementSpec::Single)
                             ? std::ranges::find(parent.children, child.tag, &Draft::tag)
                             : parent.children.end();
    if (earlier == parent.children.end()) {
        parent.children.push_back(std::move(child));
    } else if (m_budget.spend(Budget::costOf(*earlier) + (earlier - parent.children.begin()),
                              child.word.span)) {
        child.commentsBefore = earlier->commentsBefore + child.commentsBefore;
        child.commentsInside = earlier->commentsInside + child.commentsInside;
        inherit(child, std::move(*earlier), m_budget);
        *earlier = std::move(child);
    }
}

void Drafter::addBase(Draft &heir, const Statement &statement, const Written &name, const Module &module)
{
    Base base = module.own.value(name.value);
    if (!base.statement || base.statement == &statement)
        base = module.imported.value(name.value, base);
    if (!base.statement) {
        const Suggester &names =
            m_baseNames.get(&module, [&] { return module.own.keys() + module.imported.keys(); });
        const QString message = Tr::tr("there is no base '%1'").arg(excerpt(name.value));
        m_diagnostics.error(name.span, names.amend(message, name.value));
        return;
    }
    const Inheritable *found = inheritable(base, heir.tag, name);
    if (found && m_depth + found->depth > limits::nesting)
        refuse(name.span, tooDeep());
    else if (found && m_budget.spend(found->cost + std::ssize(heir.children), name.span))
        inherit(heir, found->draft, m_budget);
}

const Drafter::Inheritable *Drafter::inheritable(const Base &base, Tag tag, const Written &name)
{
    const std::tuple key(base.statement, base.home, tag);
    if (const auto known = m_bases.find(key); known != m_bases.end())
        return &known->second;
    if (const qsizetype first = m_inheriting.indexOf(base.statement); first >= 0) {
        QStringList circle;
        for (const Statement *link : m_inheriting.sliced(first) + QList{base.statement})
            circle += excerpt(link->arguments.front().written.value);
        refuse(name.span,
               Tr::tr("these bases inherit from each other in a circle: %1").arg(circle.join(u" → ")));
        return nullptr;
    }
    m_inheriting += base.statement;
    Inheritable made{element(*base.statement, {.tag = tag}, *base.home, Tag::Unknown)};
    m_inheriting.removeLast();
    made.depth = dropComments(made.draft);
    made.cost = Budget::costOf(made.draft);
    return &m_bases.try_emplace(key, std::move(made)).first->second;
}

void Drafter::reportSurplus(const Fields &fields, Tag tag, Tag block)
{
    const Argument &surplus = *fields.surplus;
    const ElementSpec &spec = specOf(tag);
    const QString &word = surplus.written.value;
    if (surplus.kind == Argument::Kind::Word && spec.attribute(word)) {
        m_diagnostics.error(surplus.token(), Tr::tr("'%1' lacks its value").arg(word));
        return;
    }
    if (surplus.kind == Argument::Kind::Word && QStringView(u"'’“”").contains(word.back())) {
        m_diagnostics.error(surplus.token(), Tr::tr("a value with spaces stands in straight double quotes"));
        return;
    }
    if (surplus.kind == Argument::Kind::Word && word == u";") {
        m_diagnostics.error(surplus.token(), Tr::tr("a ';' ends no statement; give each a line of its own"));
        return;
    }
    const Tag owner = findKeyword(word, tag) ? tag : block;
    if (surplus.kind == Argument::Kind::Word && (findKeyword(word, owner) || specOf(owner).attribute(word))) {
        m_diagnostics.error(surplus.token(),
                            Tr::tr("'%1' needs a line of its own in '%2', or quotes if it is part of a value")
                                .arg(word, specOf(owner).name));
        return;
    }
    const QString message = Tr::tr("unknown attribute '%1' of '%2'").arg(excerpt(word), spec.name);
    QString amended = Suggester(spec.attributeNames()).amend(message, word);
    // A word like `eventClick` was meant as an attribute, and is no part of a value.
    const bool isMisplaced =
        std::ranges::any_of(word.mid(1), [](QChar letter) { return letter.isUpper(); })
        && std::ranges::any_of(vocabulary(), [&](const ElementSpec &other) { return other.attribute(word); });
    constexpr qsizetype mostListed = 16;
    QStringList names = spec.attributeNames();
    names.removeOne(u"id"_s);
    if (amended == message && !isMisplaced) {
        if (names.isEmpty() || continuesAValue(fields, spec))
            amended = Tr::tr("%1; a value with spaces needs quotes").arg(message);
        else if (names.size() <= mostListed)
            amended = Tr::tr("%1; its attributes are: %2").arg(message, names.join(u", "));
    }
    m_diagnostics.error(surplus.token(), amended);
}

void Drafter::reportUnknown(const Statement &statement, const Draft &parent)
{
    const Written &word = statement.word.written;
    const ElementSpec &spec = specOf(parent.tag);
    if (spec.attribute(word.value)) {
        m_diagnostics.error(word.span,
                            Tr::tr("'%1' is an attribute, and takes no block or base").arg(word.value));
    } else if (word.value.startsWith(u'#')) {
        m_diagnostics.error(word.span, Tr::tr("a comment begins with '//'"));
    } else if (tagOf(word.value, Tag::Unknown) != Tag::Unknown) {
        const QString message = Tr::tr("'%1' cannot stand in '%2'").arg(word.value, spec.name);
        m_diagnostics.error(word.span, amendForeignWord(message, word.value, parent.tag).value_or(message));
    } else {
        const Suggester &known = m_words.get(parent.tag, [&] {
            QStringList words;
            for (const Keyword &keyword : keywordsIn(parent.tag))
                words += keyword.word;
            return words + spec.attributeNames();
        });
        const QString message = Tr::tr("unknown word '%1' in '%2'").arg(excerpt(word.value), spec.name);
        m_diagnostics.error(
            word.span,
            amendForeignWord(message, word.value, parent.tag).value_or(known.amend(message, word.value)));
    }
}

void Drafter::refuse(Span span, const QString &message)
{
    m_diagnostics.error(span, message);
    m_refused = true;
}

} // namespace latchkey::script
