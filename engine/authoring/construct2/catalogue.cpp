#include "construct2/catalogue.h"

#include <QFileInfo>

#include <map>

namespace latchkey::construct2 {

using namespace Qt::StringLiterals;

namespace {

constexpr qsizetype longestWord = 40;

QString recoveredName(const ObjectType &type, const Instance *model)
{
    const bool hasFrames = !type.animations.empty() && !type.animations.front().frames.empty();
    const QString file = hasFrames ? type.animations.front().frames.front().file : type.image;
    const QString name = wordOf(QFileInfo(file).completeBaseName().section(u'-', 0, 0));
    if (!name.isEmpty())
        return name.front().isDigit() ? u"sprite"_s + name : name;
    if (type.isFamily)
        return u"family"_s;
    const bool isButton = type.plugin == u"Button";
    const QString text =
        model && (isButton || type.plugin == u"Text") ? model->properties.text(isButton ? 1 : 0) : QString();
    return wordOf(type.plugin.toLower() + u' ' + text.simplified().section(u' ', 0, 1).toLower());
}

} // namespace

NamePool::NamePool(const QStringList &reserved)
{
    for (const QString &name : reserved)
        m_uses.insert(name, 1);
}

QString NamePool::take(const QString &wanted)
{
    for (;;) {
        const int use = ++m_uses[wanted.toCaseFolded()];
        if (use == 1)
            return wanted;
        const QString numbered = u"%1_%2"_s.arg(wanted, QString::number(use));
        if (++m_uses[numbered.toCaseFolded()] == 1)
            return numbered;
    }
}

QString wordOf(const QString &text, bool capital)
{
    QString word;
    for (const QChar character : text) {
        const bool belongs = character.isLetterOrNumber() || character.isMark() || character == u'_';
        if (belongs && word.size() < longestWord)
            word += capital ? character.toUpper() : (word.isEmpty() ? character.toLower() : character);
        capital = !belongs && (capital || !word.isEmpty());
    }
    return word;
}

QString stateStem(const QString &behaviour)
{
    const QString word = wordOf(behaviour);
    return word.isEmpty() ? u"behaviour"_s : word;
}

Catalogue::Catalogue(const Project &project)
    : m_kinds(project.types.size())
{
    NamePool locations;
    for (const Layout &layout : project.layouts)
        name(&layout, layout.name, locations, m_locations);
    NamePool sheets({supportSheet.toString()});
    NamePool groups;
    for (const EventSheet &sheet : project.sheets) {
        name(&sheet, sheet.name, sheets, m_sheets);
        nameGroups(sheet.events, groups);
    }
    nameTypes(project);
}

void Catalogue::nameTypes(const Project &project)
{
    for (const Layout &layout : project.layouts) {
        for (const LayoutLayer &layer : layout.layers) {
            for (const Instance &instance : layer.instances) {
                if (!m_kinds[instance.type].model)
                    m_kinds[instance.type].model = &instance;
            }
        }
    }
    NamePool pool({gameCharacter.toString(), u"self"_s, u"used"_s, u"tegs"_s});
    for (const bool families : {true, false}) {
        for (int type = 0; type < std::ssize(project.types); ++type) {
            const ObjectType &object = project.types[type];
            if (!object.isInWorld || object.isFamily != families)
                continue;
            m_kinds[type].id = pool.take(recoveredName(object, m_kinds[type].model));
            nameVariables(project, type);
        }
    }
    nameCollections(project, pool);
}

void Catalogue::nameCollections(const Project &project, NamePool &pool)
{
    std::map<int, std::vector<const Instance *>> instancesOf;
    for (const Layout &layout : project.layouts) {
        for (const Instance &instance : layout.unplaced)
            instancesOf[instance.type].push_back(&instance);
    }
    for (const auto &[type, instances] : instancesOf) {
        const ObjectType &object = project.types[type];
        const bool isPlain = !object.isFamily && object.families.empty() && object.behaviours.empty();
        if (!isCollection(object.plugin) || !isPlain || instances.size() > 1)
            continue;
        m_kinds[type].collection = pool.take(object.plugin == u"Arr" ? u"array"_s : u"dictionary"_s);
        m_kinds[type].model = instances.front();
        nameVariables(project, type);
        m_collections.push_back(type);
    }
}

/// An export does not give the types of a family's variables. They are taken from its members, whose
/// instances list the families' variables first.
void Catalogue::nameVariables(const Project &project, int type)
{
    const ObjectType &object = project.types[type];
    Kind &kind = m_kinds[type];
    const std::vector<Value> none;
    const std::vector<Value> &values = kind.model ? kind.model->variables : none;
    const auto typeOfNext = [&] {
        return kind.variables.size() < values.size() ? values[kind.variables.size()].type() : Type::Number;
    };
    for (const int family : object.families) {
        for (InstanceVariable &shared : m_kinds[family].variables) {
            shared.type = kind.model ? typeOfNext() : shared.type;
            kind.variables.push_back(shared);
        }
    }
    const QString stem = object.isFamily ? kind.id + u"Var"_s : u"var"_s;
    for (int number = 1; kind.variables.size() < std::max(object.variableCount, values.size()); ++number)
        kind.variables.push_back({stem + QString::number(number), typeOfNext()});
}

void Catalogue::nameGroups(const std::vector<Event> &events, NamePool &pool)
{
    for (const Event &event : events) {
        if (event.kind == Event::Kind::Group)
            name(&event, event.name, pool, m_groups);
        nameGroups(event.children, pool);
    }
}

void Catalogue::name(const void *part, const QString &name, NamePool &pool, QHash<QString, QString> &index)
{
    const QString plain = name.simplified().replace(u'/', u'-');
    const QString id = pool.take(plain.isEmpty() ? u"unnamed"_s : plain);
    m_ids.insert(part, id);
    if (!index.contains(name.toCaseFolded()))
        index.insert(name.toCaseFolded(), id);
}

} // namespace latchkey::construct2
