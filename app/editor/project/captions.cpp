#include "editor/project/captions.h"

#include "format/tree/diagnostic.h"
#include "player/icons.h"

#include <QTextDocument>

namespace latchkey::editor {

using namespace Qt::StringLiterals;

namespace {

QString iconName(Tag tag)
{
    switch (tag) {
    case Tag::Location:
        return u"location"_s;
    case Tag::Hitbox:
        return u"hitbox"_s;
    case Tag::WorldItem:
    case Tag::Object:
        return u"item"_s;
    case Tag::Floor:
        return u"floor"_s;
    case Tag::Obstacle:
        return u"obstacle"_s;
    case Tag::Zone:
        return u"zone"_s;
    case Tag::Entrance:
        return u"entrance"_s;
    case Tag::Layer:
        return u"layer"_s;
    case Tag::Character:
        return u"character"_s;
    case Tag::Pose:
        return u"walk"_s;
    case Tag::Mob:
    case Tag::Say:
    case Tag::Choices:
    case Tag::Choice:
    case Tag::Reply:
        return u"talk"_s;
    case Tag::Label:
    case Tag::Print:
    case Tag::Table:
        return u"log"_s;
    case Tag::Event:
    case Tag::Sheet:
    case Tag::Script:
        return u"event"_s;
    case Tag::Config:
    case Tag::Variable:
    case Tag::State:
        return u"settings"_s;
    case Tag::Goto:
        return u"exit"_s;
    default:
        break;
    }
    const ElementSpec &spec = specOf(tag);
    return spec.is(ElementSpec::Condition) ? u"check"_s
           : spec.is(ElementSpec::Action)  ? u"right"_s
                                           : u"folder"_s;
}

} // namespace

QString captionOf(const Member &member)
{
    const Node &node = *member.node;
    // Its id is mostly that of a location, which it must not be taken for.
    if (node.tag == Tag::Entrance)
        return node.name + u' ' + member.step.id;
    if (!member.step.id.isEmpty() && node.tag != Tag::Choice && node.tag != Tag::Choices)
        return member.step.id;
    QStringList words{node.name};
    if (const Written &text = node.text.isBlank() ? node.childText(Tag::Paragraph) : node.text;
        !text.isBlank())
        words += excerpt(text.value);
    for (const Attribute &attribute : node.attributes)
        words += u"%1: %2"_s.arg(attribute.name, excerpt(attribute.value.value));
    return words.join(u"  ");
}

QIcon iconOf(Tag tag)
{
    return lineIcon(iconName(tag));
}

QString plainToolTip(const QString &text)
{
    return Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

} // namespace latchkey::editor
