#include "format/compile/poses.h"

#include "format/tr.h"
#include "format/tree/shape.h"
#include "format/tree/suggester.h"

#include <cmath>

namespace latchkey {

using format::Tr;

namespace {

constexpr int mostCells = 1000;
constexpr int longestSide = 16384;

Pose::Frame frameOf(const Node &node, std::string picture)
{
    const auto number = [](const Node &owner, QStringView name) {
        return owner.attribute(name).number().value_or(0);
    };
    Pose::Frame frame{.picture = std::move(picture),
                      .duration = std::max(node.attribute(u"duration").number().value_or(1), 0.0)};
    if (const Size size{number(node, u"width"), number(node, u"height")}; size.width > 0 && size.height > 0)
        frame.size = size;
    if (!node.attribute(u"originX").isBlank() || !node.attribute(u"originY").isBlank())
        frame.origin = {number(node, u"originX"), number(node, u"originY")};
    if (const Written &points = node.attribute(u"points"); !points.isBlank())
        frame.polygon = parsePoints(points).value_or(std::vector<Point>());
    for (const Node &anchor : node.children) {
        if (anchor.tag == Tag::Anchor)
            frame.anchors.push_back(
                {anchor.id().collapsed().toStdString(), {number(anchor, u"x"), number(anchor, u"y")}});
    }
    return frame;
}

class PoseReader
{
public:
    PoseReader(Compilation &unit, Thing &thing)
        : m_unit(unit)
        , m_thing(thing)
    {}

    void read(const Node &owner)
    {
        for (const Node &list : owner.children) {
            if (list.tag != Tag::Poses)
                continue;
            if (const Written &from = list.attribute(u"from"); isAsepriteSheet(from.collapsed()))
                addAnimations(from);
            for (const Node &node : list.children) {
                if (node.tag == Tag::Pose
                    && m_unit.declare(m_ids, node.id(), Index<Pose>::at(m_thing.poses.size())))
                    addPose(node, list);
            }
        }
        for (const auto &[position, node] : m_mirrors)
            mirror(m_thing.poses[position], *node);
        // Otherwise a thing whose art is all in a sheet would be a placeholder until it is given a pose.
        if (!m_firstFrame.empty() && !m_thing.property(Property::picture))
            m_thing.setProperty(Property::picture, m_firstFrame);
    }

private:
    std::string use(const Cutout &picture, Span span)
    {
        std::string name = m_unit.file(ValueKind::Picture, {picture.name(), span});
        if (m_firstFrame.empty())
            m_firstFrame = name;
        return name;
    }

    void addAnimations(const Written &from)
    {
        const Result<AsepriteSheet> &sheet = *m_unit.document.spriteSheets.constFind(from.collapsed());
        if (!sheet) {
            m_unit.diagnostics.error(from.span, sheet.error());
            return;
        }
        std::ignore = m_unit.file(ValueKind::SpriteSheet, from);
        for (const AsepriteSheet::Animation &animation : sheet->animations) {
            if (!m_unit.declare(m_ids, {animation.name, from.span}, Index<Pose>::at(m_thing.poses.size())))
                continue;
            const double pace = sheet->frames[animation.frames.front()].milliseconds;
            Pose pose{.id = animation.name.toStdString(),
                      .framesPerSecond = 1000 / pace,
                      .repeats = animation.repeats};
            for (const std::size_t frame : animation.frames)
                pose.frames.push_back(
                    {use(sheet->frames[frame].picture, from.span), sheet->frames[frame].milliseconds / pace});
            m_thing.poses.push_back(std::move(pose));
        }
    }

    void addPose(const Node &node, const Node &list)
    {
        Pose &pose = m_thing.poses.emplace_back(compilePose(m_unit, node));
        const bool isOnGrid =
            std::ranges::any_of(std::array{u"row", u"column", u"count"},
                                [&](QStringView name) { return !node.attribute(name).isBlank(); });
        const bool isMirrored = !node.attribute(u"mirror").isBlank();
        if (int{isOnGrid} + int{isMirrored} + int{!pose.frames.empty()} > 1)
            m_unit.diagnostics.error(node.nameSpan,
                                     Tr::tr("a pose has either pictures, or cells of a grid, or a 'mirror'"));
        else if (isMirrored)
            m_mirrors.emplace_back(m_thing.poses.size() - 1, &node);
        else if (isOnGrid)
            addCells(pose, node, list);
    }

    int wholeNumber(const Node &node, QStringView name, int least, int most)
    {
        const Written &written = node.attribute(name);
        const double number = written.number().value_or(least);
        if (number >= least && number <= most && number == std::floor(number))
            return static_cast<int>(number);
        m_unit.diagnostics.error(
            written.span, Tr::tr("'%1' must be a whole number from %2 to %3").arg(name).arg(least).arg(most));
        return least;
    }

    void addCells(Pose &pose, const Node &node, const Node &list)
    {
        const QString file = list.attribute(u"from").collapsed();
        if (file.isEmpty() || isAsepriteSheet(file) || list.attribute(u"frameWidth").isBlank()
            || list.attribute(u"frameHeight").isBlank()) {
            m_unit.diagnostics.error(node.nameSpan,
                                     Tr::tr("a pose with cells must stand in a 'poses' that has a picture as "
                                            "'from', a 'frameWidth' and a 'frameHeight'"));
            return;
        }
        const QSize cell(wholeNumber(list, u"frameWidth", 1, longestSide),
                         wholeNumber(list, u"frameHeight", 1, longestSide));
        const int row = wholeNumber(node, u"row", 0, longestSide / cell.height());
        const int first = wholeNumber(node, u"column", 0, longestSide / cell.width());
        const int count = wholeNumber(node, u"count", 1, std::min(mostCells, longestSide / cell.width()));
        for (int column = first; column < first + count; ++column)
            pose.frames.push_back({use(
                {file, QRect(QPoint(column * cell.width(), row * cell.height()), cell)}, node.nameSpan)});
    }

    void mirror(Pose &pose, const Node &node)
    {
        const Written &name = node.attribute(u"mirror");
        const Index<Pose> model = m_ids.value(name.collapsed()).id;
        if (!model || m_thing.poses[model.value].frames.empty()) {
            const QString message = Tr::tr("'%1' has no pose '%2'")
                                        .arg(QString::fromStdString(m_thing.id), excerpt(name.collapsed()));
            m_unit.diagnostics.error(
                name.span, model ? message : Suggester(m_ids.keys()).amend(message, name.collapsed()));
            return;
        }
        Pose copy = m_thing.poses[model.value];
        copy.id = pose.id;
        copy.framesPerSecond = node.attribute(u"fps").isBlank() ? copy.framesPerSecond : pose.framesPerSecond;
        const auto flip = [](Point &fraction) { fraction.x = 1 - fraction.x; };
        for (Pose::Frame &frame : copy.frames) {
            Cutout picture = Cutout::named(QString::fromStdString(frame.picture));
            picture.isMirrored = !picture.isMirrored;
            frame.picture = m_unit.file(ValueKind::Picture, {picture.name(), name.span});
            if (frame.origin)
                flip(*frame.origin);
            std::ranges::for_each(frame.polygon, flip);
            std::ranges::for_each(frame.anchors, flip, &Pose::Anchor::at);
        }
        pose = std::move(copy);
    }

    Compilation &m_unit;
    Thing &m_thing;
    NameTable<Index<Pose>> m_ids;
    std::vector<std::pair<std::size_t, const Node *>> m_mirrors;
    std::string m_firstFrame; ///< Of any sheet.
};

} // namespace

Pose compilePose(Compilation &unit, const Node &node)
{
    constexpr double usualFramesPerSecond = 6;
    Pose pose{.id = node.id().collapsed().toStdString(),
              .framesPerSecond =
                  std::max(node.attribute(u"fps").number().value_or(usualFramesPerSecond), 0.0),
              .repeats = node.attribute(u"repeat").number().value_or(0),
              .repeatFrom = node.attribute(u"repeatFrom").number().value_or(0),
              .bounces = node.attribute(u"bounce").flag().value_or(false)};
    if (const Written &picture = node.attribute(u"picture"); !picture.isBlank())
        pose.frames.push_back({unit.file(ValueKind::Picture, picture)});
    for (const Node &frame : node.children) {
        if (frame.tag == Tag::Frame && !frame.text.isBlank())
            pose.frames.push_back(frameOf(frame, unit.file(ValueKind::Picture, frame.text)));
    }
    return pose;
}

void readPoses(Compilation &unit, const Node &node, Thing &thing)
{
    PoseReader(unit, thing).read(node);
}

} // namespace latchkey
