#include "construct2/objects/poses.h"

#include "construct2/events/formula.h"

namespace latchkey::construct2 {

using namespace Qt::StringLiterals;

namespace {

constexpr int decimals = 5;

QString idOf(const Animation &animation)
{
    return animation.name.trimmed().isEmpty() ? u"unnamed"_s : animation.name.simplified();
}

QString unless(double usual, double number)
{
    return number == usual ? QString() : numberText(number, decimals);
}

Node barPose(Assets &assets)
{
    constexpr int step = 5;
    Node pose = element(Tag::Pose, {{u"id", u"bar"_s}, {u"fps", u"0"_s}});
    for (int percent = 0; percent <= 100; percent += step)
        pose.children.push_back(textElement(Tag::Frame, assets.bar(percent)));
    return pose;
}

Node frameElement(const Frame &frame, const QString &path, QSizeF size)
{
    QStringList corners;
    for (const QPointF corner : frame.polygon)
        corners += numberText(corner.x(), decimals) + u',' + numberText(corner.y(), decimals);
    Node node = element(Tag::Frame, {{u"width", numberText(size.width(), 3)},
                                     {u"height", numberText(size.height(), 3)},
                                     {u"originX", unless(0, frame.hotspot.x())},
                                     {u"originY", unless(0, frame.hotspot.y())},
                                     {u"duration", unless(1, frame.duration)},
                                     {u"points", corners.size() < 3 ? QString() : corners.join(u' ')}});
    node.text.value = path;
    for (const auto &[name, at] : frame.imagePoints) {
        node.children.push_back(element(Tag::Anchor, {{u"id", name.trimmed().isEmpty() ? u"unnamed"_s : name},
                                                      {u"x", numberText(at.x(), decimals)},
                                                      {u"y", numberText(at.y(), decimals)}}));
    }
    return node;
}

} // namespace

Nodes writePoses(Conversion &conversion, int type)
{
    const ObjectType &object = conversion.project.types[type];
    const Catalogue::Kind &kind = conversion.catalogue.kind(type);
    if (object.plugin == u"progressbar")
        return {barPose(conversion.assets)};

    // Construct does not animate a sprite that has only one frame, so no "finished" trigger may fire for it.
    const bool isStill = object.animations.size() == 1 && object.animations.front().frames.size() == 1;
    const QSizeF guessedSize =
        kind.model ? QSizeF(std::abs(kind.model->size.width()), std::abs(kind.model->size.height()))
                   : QSizeF(1, 1);
    Nodes poses;
    NamePool ids;
    for (const Animation &animation : object.animations) {
        Node pose = element(Tag::Pose, {{u"id", ids.take(idOf(animation))},
                                        {u"fps", numberText(isStill ? 0 : std::abs(animation.speed))},
                                        {u"repeat", animation.loops || isStill
                                                        ? QString()
                                                        : numberText(std::max(animation.repeats, 1.0))},
                                        {u"repeatFrom", unless(0, animation.repeatTo)},
                                        {u"bounce", animation.pingPong ? u"1"_s : QString()}});
        for (const Frame &frame : animation.frames) {
            const Assets::Picture picture = conversion.assets.picture(frame.file, frame.source);
            pose.children.push_back(
                frameElement(frame, picture.path, picture.size.isValid() ? picture.size : guessedSize));
        }
        poses.push_back(std::move(pose));
    }
    return poses;
}

QString poseNamed(const ObjectType &type, const QString &animation)
{
    if (type.plugin == u"progressbar")
        return u"bar"_s;
    const auto found = std::ranges::find(type.animations, animation.toCaseFolded(),
                                         [](const Animation &each) { return each.name.toCaseFolded(); });
    return type.animations.empty() ? QString()
                                   : idOf(found == type.animations.end() ? type.animations.front() : *found);
}

} // namespace latchkey::construct2
