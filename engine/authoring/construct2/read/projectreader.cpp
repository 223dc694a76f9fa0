#include "construct2/read/projectreader.h"

#include "construct2/read/eventreader.h"
#include "construct2/tr.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QSet>

#include <cmath>
#include <numbers>

namespace latchkey::construct2 {

using namespace Qt::StringLiterals;

namespace {

constexpr int longestSide = 16384;

QPointF pointAt(const Datum &list, qsizetype first)
{
    return {list[first].number(), list[first + 1].number()};
}

QSizeF sizeAt(const Datum &list, qsizetype first)
{
    return {list[first].number(), list[first + 1].number()};
}

Properties properties(const Datum &list)
{
    return {list.map(&Datum::value)};
}

QStringList effects(const Datum &list)
{
    const std::vector<QString> ids = list.map([](const Datum &effect) { return effect[0].text(); });
    return {ids.begin(), ids.end()};
}

Frame frame(const Datum &datum)
{
    const auto pixels = [&](qsizetype at) { return datum[at].index(1 << 20); };
    Frame read{.file = datum[0].text(),
               .source = {pixels(2), pixels(3), pixels(4), pixels(5)},
               .duration = datum[6].number(),
               .hotspot = pointAt(datum, 7),
               .imagePoints = datum[9].map(
                   [](const Datum &point) { return std::pair(point[0].name(), pointAt(point, 1)); })};
    const std::vector<double> corners = datum[10].map(&Datum::number);
    for (std::size_t at = 0; at + 1 < corners.size(); at += 2)
        read.polygon += read.hotspot + QPointF(corners[at], corners[at + 1]);
    return read;
}

Animation animation(const Datum &datum)
{
    return {datum[0].name(),   datum[1].number(), datum[2].flag(),    datum[3].number(),
            datum[4].number(), datum[5].flag(),   datum[7].map(frame)};
}

class ProjectReader
{
public:
    ProjectReader(const Datum &root, const RefTable &refs)
        : m_root(root)
        , m_refs(refs)
    {}

    [[nodiscard]] Project read();

private:
    [[nodiscard]] ObjectType type(const Datum &datum) const;
    void readFamilies();
    [[nodiscard]] Layout layout(const Datum &datum) const;
    [[nodiscard]] LayoutLayer layer(const Datum &datum) const;
    [[nodiscard]] Instance instance(const Datum &datum) const;
    [[nodiscard]] Instance placedInstance(const Datum &datum) const;
    [[nodiscard]] int typeIndex(const Datum &datum) const { return datum.index(std::ssize(m_project.types)); }

    const Datum &m_root;
    const RefTable &m_refs;
    QSet<QString> m_worldPlugins;
    Project m_project;
};

Project ProjectReader::read()
{
    for (const QString &plugin :
         m_root[2].map([this](const Datum &each) { return each[2].flag() ? m_refs[each[0]] : QString(); }))
        m_worldPlugins += plugin;
    m_project.types = m_root[3].map(std::bind_front(&ProjectReader::type, this));
    readFamilies();
    m_project.layouts = m_root[5].map(std::bind_front(&ProjectReader::layout, this));
    if (m_project.layouts.empty())
        m_root[5].reject(Tr::tr("a list of at least one layout"));
    m_project.sheets =
        m_root[6].map(std::bind_front(&EventReader::sheet, EventReader(m_refs, std::ssize(m_project.types))));

    m_project.names = m_refs.names();
    m_project.scrolls = std::ranges::any_of(m_project.names, [](const QString &name) {
        return name.startsWith(u"System.Scroll") || name == u"scrollto";
    });
    m_project.firstLayout = m_root[1].textOrNothing();
    m_project.soundFolder = m_root[8].textOrNothing();
    m_project.window = {m_root[10].index(longestSide + 1, 1), m_root[11].index(longestSide + 1, 1)};
    m_project.nextUid = m_root[21].value().isText() ? 0 : m_root[21].value().toNumber();
    // Older exports are shorter, but always end with the containers.
    if (const Value name = m_root[26].value(); name.isText())
        m_project.name = QString::fromStdString(name.toText());
    if (const Datum last = m_root[m_root.size() - 1]; last.isList())
        m_project.containers = static_cast<int>(last.size());
    return std::move(m_project);
}

ObjectType ProjectReader::type(const Datum &datum) const
{
    const QString &plugin = m_refs[datum[1]];
    return {.plugin = plugin,
            .isInWorld = m_worldPlugins.contains(plugin) && !isCollection(plugin),
            .isGlobal = datum[9].flag(),
            .variableCount = static_cast<std::size_t>(datum[3].size()),
            .image = datum[6].isNull() ? QString() : datum[6][0].text(),
            .animations = datum[7].map(animation),
            .behaviours = datum[8].map(
                [this](const Datum &each) { return Behaviour{each[0].text(), m_refs[each[1]]}; }),
            .isFamily = datum[2].flag(),
            .effects = effects(datum[12]),
            .properties = properties(datum[14])};
}

void ProjectReader::readFamilies()
{
    std::vector<ObjectType> &types = m_project.types;
    const auto indexes = [this](const Datum &list) {
        const std::vector<int> read = list.map(std::bind_front(&ProjectReader::typeIndex, this));
        const auto isFamily = [this](int type) { return m_project.types[type].isFamily; };
        if (read.empty() || !isFamily(read.front()) || std::ranges::count_if(read, isFamily) > 1)
            list.reject(Tr::tr("a family and its members"));
        return read;
    };
    for (const std::vector<int> &family : m_root[4].map(indexes)) {
        types[family.front()].members.assign(family.begin() + 1, family.end());
        for (const int member : types[family.front()].members)
            types[member].families.push_back(family.front());
    }
    for (ObjectType &member : types) {
        for (const int family : std::views::reverse(member.families))
            member.behaviours.insert(member.behaviours.begin(), types[family].behaviours.begin(),
                                     types[family].behaviours.end());
    }
}

Layout ProjectReader::layout(const Datum &datum) const
{
    return {.name = datum[0].name(),
            .size = sizeAt(datum, 1),
            .isUnbounded = datum[3].flag(),
            .sheet = datum[4].textOrNothing(),
            .layers = datum[6].map(std::bind_front(&ProjectReader::layer, this)),
            .unplaced = datum[7].map(std::bind_front(&ProjectReader::instance, this)),
            .effects = effects(datum[8])};
}

LayoutLayer ProjectReader::layer(const Datum &datum) const
{
    const auto channel = [&](qsizetype at) { return datum[4][at].index(256); };
    // The oldest exports lack "render cells", so the fields after it have an index that is one lower.
    const qsizetype instances = datum[13].isList() ? 13 : 14;
    LayoutLayer read{
        .name = datum[0].name(),
        .visible = datum[3].flag(),
        .colour = datum[5].flag() ? std::nullopt : std::optional(QColor(channel(0), channel(1), channel(2))),
        .parallax = pointAt(datum, 6),
        .opacity = datum[8].number(),
        .blends = datum[instances - 2].flag(),
        .effects = effects(datum[instances + 1]),
        .instances = datum[instances].map(std::bind_front(&ProjectReader::placedInstance, this))};
    for (Instance &instance : read.instances)
        instance.parallax = read.parallax;
    return read;
}

Instance ProjectReader::instance(const Datum &datum) const
{
    return {.type = typeIndex(datum[1]),
            .uid = datum[2].number(),
            .variables = datum[3].map(
                [](const Datum &variable) { return (variable.isList() ? variable[0] : variable).value(); }),
            .behaviours = datum[4].map(properties),
            .properties = properties(datum[5])};
}

Instance ProjectReader::placedInstance(const Datum &datum) const
{
    Instance read = instance(datum);
    if (!m_project.types[read.type].isInWorld || m_project.types[read.type].isFamily)
        datum[1].reject(Tr::tr("a type whose instances lie on layers"));
    const Datum world = datum[0];
    read.position = pointAt(world, 0);
    read.size = sizeAt(world, 3);
    read.radians = std::fmod(world[6].number(), 2 * std::numbers::pi);
    read.opacity = world[7].number();
    read.hotspot = pointAt(world, 8);
    read.blends = world[10].value().isTrue();
    return read;
}

Result<QJsonValue> parse(const QByteArray &bytes)
{
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (error.error == QJsonParseError::DeepNesting)
        return failure(Tr::tr("The lists in data.js are nested too deeply."));
    if (error.error != QJsonParseError::NoError)
        return failure(Tr::tr("data.js is malformed: it is not valid JSON (%1, at byte %2).")
                           .arg(error.errorString(), QString::number(error.offset)));
    if (!document[u"project"].isArray())
        return failure(Tr::tr("This is not a Construct 2 export: its data.js holds no project."));
    return document[u"project"];
}

/// Explains what a folder without a data.js holds instead of an export.
QString whyNoExport(const Files &files)
{
    if (files.find(u"c2runtime.js"_s))
        return Tr::tr("The export has no data.js. Early releases of Construct 2 kept the game inside "
                      "c2runtime.js, which cannot be imported: export it again with a later one.");
    const QStringList paths = files.list();
    const auto find = [&](const QString &pattern) {
        return paths.value(
            paths.indexOf(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption)));
    };
    if (const QString runtime = find(uR"(.*/c2runtime\.js)"_s); !runtime.isEmpty())
        return Tr::tr("This folder has no data.js, but there is an export in \"%1\".")
            .arg(files.displayPath(runtime.section(u'/', 0, -2)));
    if (!find(uR"((.*/)?c3(runtime|main)\.js)"_s).isEmpty())
        return Tr::tr("This is an export of Construct 3, not of Construct 2.");
    if (!find(uR"(.*\.(capx|caproj))"_s).isEmpty())
        return Tr::tr("This is a project, not an export. Export it from Construct 2 as an HTML5 website.");
    return Tr::tr("This is not a Construct 2 export: it has no data.js.");
}

} // namespace

Result<Project> readProject(const Files &files)
{
    if (!files.find(u"data.js"_s))
        return failure(whyNoExport(files));
    return files.read(u"data.js"_s).and_then(parse).and_then([&](const QJsonValue &root) {
        return RefTable::read(files).and_then([&](const RefTable &refs) -> Result<Project> {
            try {
                return ProjectReader(Datum(root), refs).read();
            } catch (const Malformed &malformed) {
                return failure(malformed.cause);
            }
        });
    });
}

} // namespace latchkey::construct2
