#include "format/compile/thingcompiler.h"

#include "format/compile/poses.h"
#include "format/tr.h"

namespace latchkey {

using format::Tr;
using namespace Qt::StringLiterals;

namespace {

enum StringId : std::uint8_t { View, Identify, Equal };

} // namespace

void ThingCompiler::declarePrototype(const Node &node, const Written &id)
{
    if (id.isBlank())
        m_unit.diagnostics.error(node.nameSpan,
                                 Tr::tr("'%1' lacks the attribute '%2'").arg(node.name, "id"_L1));
    const PrototypeId added = m_prototypeNodes.add(&node);
    m_story.prototypes.add({.model = {.id = id.collapsed().toStdString(),
                                      .prototype = added,
                                      .place = m_unit.place(node),
                                      .flags = {Flag::Visible, Flag::Active}},
                            .isMob = node.tag == Tag::Mob});
    declarePrototypeId(id, added);
    Thing &model = m_story.prototypes[added].model;
    for (const Node *state : node.inside(Tag::States))
        readState(*state, model, nullptr);
    readLook(node, model);
    if (const Node *lettering = node.child(Tag::Lettering)) {
        model.kind = ThingKind::Label;
        readLook(*lettering, model);
    }
    readPoses(m_unit, node, model);
    declareScripts(node, model);

    NameTable<PrototypeId> tegIds;
    QHash<QString, QString> &tegs = m_names.tegs[m_names.tegs.add({})];
    for (const Node *teg : node.inside(Tag::Tegs)) {
        if (m_unit.declare(tegIds, teg->id(), {}))
            tegs.insert(teg->id().collapsed(), teg->text.collapsed());
    }
}

// An object and a mob that share an id are known as "object/ID" and "mob/ID". The bare id stays with the
// first of them, for a save from before there was a second.
void ThingCompiler::declarePrototypeId(const Written &id, PrototypeId prototype)
{
    NameTable<PrototypeId> &ofItsKind = m_story.prototypes[prototype].isMob ? m_mobs : m_objects;
    if (!m_unit.declare(ofItsKind, id, prototype))
        return;
    const QString bare = id.collapsed();
    if (!m_objects.contains(bare) || !m_mobs.contains(bare)) {
        m_unit.declare(m_names.prototypes, id, prototype);
        return;
    }
    for (const Declared<PrototypeId> &namesake : {m_objects.value(bare), m_mobs.value(bare)}) {
        Prototype &named = m_story.prototypes[namesake.id];
        const QString qualified = qualifiedPrototypeId(bare, named.isMob);
        m_unit.declare(m_names.prototypes, {qualified, namesake.span}, namesake.id);
        named.model.id = qualified.toStdString();
    }
}

// Families cannot be nested, which rules out cycles.
void ThingCompiler::declareFamilies()
{
    for (const PrototypeId id : m_story.prototypes.ids()) {
        const Written &list = m_prototypeNodes[id]->attribute(u"members");
        std::set<PrototypeId> listed;
        for (const QStringView word : QStringView(list.value).split(u' ', Qt::SkipEmptyParts)) {
            const qsizetype begin = word.data() - list.value.constData();
            const Written name = m_unit.resolver.part(list, begin, begin + word.size());
            const PrototypeId member = m_unit.resolver.prototype(name);
            if (member && !m_prototypeNodes[member]->attribute(u"members").isBlank())
                m_unit.diagnostics.error(
                    name.span, Tr::tr("the family '%1' cannot be a member of one").arg(excerpt(word)));
            else if (member && listed.insert(member).second)
                m_story.prototypes[id].members.push_back(member);
        }
    }
}

void ThingCompiler::declareScripts(const Node &node, Thing &model)
{
    NameTable<VerbId> ids;
    const auto add = [&](const Node &script, VerbId verb) {
        if (!verb || !m_unit.declare(ids, script.id(), verb))
            return;
        const std::string name = model.id + '.' + script.id().collapsed().toStdString();
        const BodyId body =
            m_story.bodies.add({.kind = Body::Kind::Method, .name = name, .place = m_unit.place(script)});
        model.events.emplace_back(verb, body);
        m_methods.push_back({&script, body, model.prototype});
    };
    for (const Node *script : node.inside(Tag::Scripts)) {
        const QString id = script->id().collapsed();
        const VerbId verb =
            id == u"oncreate" ? Verb::create : (id == u"ondestroy" ? Verb::destroy : VerbId{});
        if (!verb && !id.isEmpty())
            m_unit.diagnostics.error(
                script->id().span,
                Tr::tr("a script is 'oncreate' or 'ondestroy', not '%1'").arg(excerpt(id)));
        add(*script, verb);
    }
    for (const Node *method : node.inside(Tag::Methods))
        add(*method, methodVerb(method->id()));
}

VerbId ThingCompiler::methodVerb(const Written &id)
{
    static const QStringList reserved{u"enter"_s, u"create"_s, u"destroy"_s, u"choose"_s,
                                      u"wait"_s,  u"undo"_s,   u"restart"_s, u"save"_s,
                                      u"load"_s,  u"hint"_s,   u"expect"_s};
    const QString name = id.collapsed();
    if (name.isEmpty())
        return {};
    const VerbId known = m_names.verbs.value(name).id;
    const bool raisedByTheGame = !Verb::isPlayers(known) && known != Verb::dragTo;
    if (raisedByTheGame || reserved.contains(name, Qt::CaseInsensitive) || name.contains(u' ')
        || name.startsWith(u'#')) {
        m_unit.diagnostics.error(id.span, Tr::tr("'%1' cannot be a verb").arg(excerpt(name)));
        return {};
    }
    if (!m_names.verbs.contains(name))
        m_names.verbs.insert(name, {m_story.verbs.add({name.toStdString()}), name, id.span});
    const VerbId verb = m_names.verbs.value(name).id;
    if (verb >= Verb::firstCustom)
        m_unit.addToGlossary(name.toStdString(), id.span);
    return verb;
}

void ThingCompiler::definePrototype(const Node &node, Prototype &prototype)
{
    if (const Node *lettering = node.child(Tag::Lettering))
        prototype.model.description = m_unit.prose(lettering, {.self = &prototype.model});
    NameTable<PrototypeId> ids;
    for (const Node *string : node.inside(Tag::Strings)) {
        const std::optional<int> id = Compilation::word(*string, u"id");
        if (!id || !m_unit.declare(ids, string->id(), {}, true))
            continue;
        const Written &text = string->text;
        if (id == View) {
            prototype.model.description = m_unit.prose(string, {.self = &prototype.model});
        } else if (id == Equal) {
            prototype.equal = stateList(text, text.value, u',', prototype.model);
        } else {
            for (const QStringView way : QStringView(text.value).split(u',')) {
                if (std::vector<PropertyId> states = stateList(text, way, u'.', prototype.model);
                    !states.empty())
                    prototype.identify.push_back(std::move(states));
            }
        }
    }
}

/// \a list is a part of \a whole's value.
std::vector<PropertyId> ThingCompiler::stateList(const Written &whole, QStringView list, QChar separator,
                                                 const Thing &model)
{
    std::vector<PropertyId> states;
    for (const QStringView piece : list.split(separator)) {
        const QStringView id = piece.trimmed();
        if (id.isEmpty())
            continue;
        const qsizetype begin = id.data() - whole.value.constData();
        const Written name = m_unit.resolver.part(whole, begin, begin + id.size());
        const std::optional<Expression> state =
            m_unit.resolver.member(ThingRef::picked(model.prototype), name, {});
        if (state && state->property)
            states.push_back(state->property);
        else if (state)
            m_unit.diagnostics.error(name.span,
                                     Tr::tr("the flag '%1' cannot name or stack instances").arg(id));
    }
    return states;
}

} // namespace latchkey
