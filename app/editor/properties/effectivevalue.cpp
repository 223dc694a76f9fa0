#include "editor/properties/effectivevalue.h"

#include "editor/project/captions.h"
#include "editor/tr.h"
#include "format/edit/target.h"
#include "format/translation/defaultreplies.h"
#include "format/write/layout.h"

namespace latchkey::editor {

using namespace Qt::StringLiterals;

namespace {

using Origin = EffectiveValue::Origin;

QString shownValue(const Field &field, const Written &written)
{
    if (field.spec().kind == ValueKind::Prose)
        return proseOf(written);
    // In a bitmap font's `characters`, each space stands for a glyph.
    const bool keepsSpaces = field.spec().kind == ValueKind::Script || field.attribute == u"characters";
    return keepsSpaces ? written.value : written.collapsed();
}

Origin originOf(const Document &document, const Field &field, const Node &owner, Span value)
{
    const Source &source = document.sources[value.file];
    if (source.path().endsWith(u".xml", Qt::CaseInsensitive))
        return Origin::Own;
    if (!edit::contains(owner.span, value)) {
        const bool isVariable = trimmed(source.lineText(source.lineAt(value.begin))).startsWith(u"set $");
        return isVariable ? Origin::Variable : Origin::Base;
    }
    // An inherited element lies outside the one that has it.
    for (Address outer = parentOf(field.owner); !outer.isEmpty(); outer.removeLast()) {
        if (!specOf(tagAt(outer)).is(ElementSpec::Container)
            && !edit::contains(nodeAt(document, outer)->span, owner.span))
            return Origin::Base;
    }
    return Origin::Own;
}

const Node *memberCalled(const Node &prototype, Tag list, const QString &id)
{
    const std::vector<const Node *> members = prototype.inside(list);
    const auto found =
        std::ranges::find(members, id, [](const Node *member) { return member->id().collapsed(); });
    return found == members.end() ? nullptr : *found;
}

/// What \a owner's prototype says in place of \a field.
EffectiveValue fromPrototype(const LoadedStory &story, const Field &field, const Node &owner)
{
    const Span id = story.names.prototypes.value(owner.attribute(u"prototype").collapsed()).span;
    const Node *prototype = id.isValid() && isThing(owner.tag)
                                ? nodeAt(story.document, addressAt(story.document, id.file, id.begin))
                                : nullptr;
    const QString name = field.name();
    if (!prototype || name == u"id")
        return {};
    const Node *lettering = prototype->child(Tag::Lettering);
    const Written *value = &prototype->attribute(name);
    if (lettering && value->isBlank())
        value = &valueOf(*lettering, field.child == Tag::Unknown ? field.attribute : name);
    if (const Node *state = memberCalled(*prototype, Tag::States, name))
        value = &state->attribute(u"value");
    if (const Node *view =
            field.child == Tag::Description ? memberCalled(*prototype, Tag::Strings, u"view"_s) : nullptr)
        value = &view->text;
    if (field.spec().kind == ValueKind::Event) {
        const QString verb =
            name == u"eventPickUp" ? u"take"_s : name.sliced(5, 1).toLower() + name.sliced(6);
        if (const Node *method = memberCalled(*prototype, Tag::Methods, verb))
            return {Origin::Prototype, verb, method->id().span};
    }
    return value->isBlank() ? EffectiveValue()
                            : EffectiveValue{Origin::Prototype, shownValue(field, *value), value->span};
}

/// The defaults that do not depend on the story. The key "element.name" takes precedence over "name".
QString fixedDefault(Tag owner, const QString &name)
{
    static const QHash<QString, QString> defaults = [] {
        QHash<QString, QString> table{{u"size"_s, QString::number(LabelStyle().size)},
                                      {u"speed"_s, QString::number(Walker().speed)},
                                      {u"objectFolder"_s, u"objects"_s},
                                      {u"mobFolder"_s, u"mobs"_s},
                                      {u"fps"_s, u"6"_s},
                                      {u"ease"_s, u"inOut"_s},
                                      {u"show.seconds"_s, u"3"_s}};
        const QString ones =
            u"resizeCells.height resizeCells.depth visible active hints scale opacity parallax duration "
            u"farScale nearScale volume walk.wait "
            "fade.seconds camera.seconds heroSpeaks.descriptions heroSpeaks.replies heroSpeaks.falseMSG heroSpeaks.choices"_s;
        const QString zeros =
            u"spacing lineSpacing x y z angle frame originX originY wander offset repeat repeatFrom move.seconds show.fade"_s;
        for (const QString &key : ones.split(u' '))
            table.insert(key, u"1"_s);
        for (const QString &key : zeros.split(u' '))
            table.insert(key, u"0"_s);
        return table;
    }();
    return defaults.value(specOf(owner).name + u'.' + name, defaults.value(name));
}

QString defaultOf(const LoadedStory &story, const Field &field, const Node &owner)
{
    const Config &config = story.story.config;
    const ValueSpec &spec = field.spec();
    const QString name = field.name();
    QString id = owner.id().collapsed();
    if (spec.required || !meaningOfAbsence(field).isEmpty())
        return {};
    if (name == u"name" && (isThing(owner.tag) || owner.tag == Tag::Location))
        return id;
    if (name == u"size" && !owner.attribute(u"glyphs").isBlank())
        return owner.attribute(u"glyphHeight").collapsed();
    if (name == u"inventory")
        return effectiveValue(story, {field.owner, u"picture"_s}, owner).value;
    if (field.child == Tag::StartLocation && config.start)
        return QString::fromStdString(story.story.locations[config.start].id);
    if (field.child == Tag::ActionsBox || field.child == Tag::MessageLog)
        return config.theme.controls == Interface::Bars ? u"1"_s : u"0"_s;
    if (owner.tag == Tag::Config && spec.kind == ValueKind::Prose) {
        const std::vector<DefaultReply> replies = defaultReplies(QString::fromStdString(config.language));
        const auto reply = std::ranges::find(replies, field.child, &DefaultReply::tag);
        return reply == replies.end() ? QString() : reply->text;
    }
    const ThingId character =
        owner.tag == Tag::Character ? story.names.everywhere.items.value(id).id : ThingId{};
    if (character && story.story.things[character].walker && name.startsWith(u"origin"))
        return name == u"originX" ? u"0.5"_s : u"1"_s;
    if ((owner.tag == Tag::Cursor || owner.tag == Tag::Skin) && name == u"scale" && config.theme.pixelArt)
        return u"2"_s;

    // These have no default: an action keeps the value that it leaves out, and a frame inherits its thing's
    // origin.
    const bool keepsAsItIs =
        (specOf(owner.tag).is(ElementSpec::Action) || specOf(owner.tag).is(ElementSpec::Condition)
         || owner.tag == Tag::Frame)
        && !changesCells(owner.tag)
        && QStringList{u"x"_s, u"y"_s, u"angle"_s, u"visible"_s, u"opacity"_s, u"originX"_s, u"originY"_s}
               .contains(name);
    if (const QString fixed = field.attribute.isEmpty() && field.child == Tag::Unknown
                                  ? QString()
                                  : fixedDefault(owner.tag, name);
        !fixed.isEmpty() && !keepsAsItIs)
        return fixed;
    if (spec.kind == ValueKind::Word && name != u"facing" && name != u"type")
        return spec.words.front();
    return spec.kind == ValueKind::Flag ? u"0"_s : QString();
}

} // namespace

EffectiveValue effectiveValue(const LoadedStory &story, const Field &field, const Node &owner)
{
    // An event may be named by its tag, and a prototype by its file.
    if (field.spec().kind == ValueKind::Id)
        return {field.owner.last().id.isEmpty() ? Origin::None : Origin::Own, field.owner.last().id};
    if (const Written &written = field.valueIn(owner); !written.isBlank())
        return {originOf(story.document, field, owner, written.span), shownValue(field, written),
                written.span};
    if (const EffectiveValue inherited = fromPrototype(story, field, owner); inherited.origin != Origin::None)
        return inherited;
    const QString usual = defaultOf(story, field, owner);
    return {usual.isEmpty() ? Origin::None : Origin::Default, usual};
}

QString meaningOfAbsence(const Field &field)
{
    if (field.attribute == u"newValue")
        return Tr::tr("invert");
    return field.attribute == u"lost" ? Tr::tr("not marked") : QString();
}

} // namespace latchkey::editor
