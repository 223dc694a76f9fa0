#include "editor/properties/fields.h"

#include "editor/project/suggestions.h"
#include "editor/tr.h"

namespace latchkey::editor {

namespace {

struct Entry
{
    const char *name;
    FieldGroup group;
    const char *label;
};

/// One entry for each attribute, and for each text child such as `name`. A group lists them in this order.
/// The name "ask.text" applies to that element alone, and "saveGame." to the element's own text.
std::span<const Entry> entries()
{
    using enum FieldGroup;
    static constexpr auto table = std::to_array<Entry>({
        {"id", Main, QT_TRANSLATE_NOOP("latchkey::editor", "Id")},
        {"name", Main, QT_TRANSLATE_NOOP("latchkey::editor", "Name")},
        {"description", Main, QT_TRANSLATE_NOOP("latchkey::editor", "Description")},
        {"title", Main, QT_TRANSLATE_NOOP("latchkey::editor", "Title")},
        {"author", Main, QT_TRANSLATE_NOOP("latchkey::editor", "Author")},
        {"language", Main, QT_TRANSLATE_NOOP("latchkey::editor", "Language")},
        {"startLocation", Main, QT_TRANSLATE_NOOP("latchkey::editor", "Start")},
        {"hero", Main, QT_TRANSLATE_NOOP("latchkey::editor", "Hero")},
        {"picture", Main, QT_TRANSLATE_NOOP("latchkey::editor", "Picture")},
        {"background", Main, QT_TRANSLATE_NOOP("latchkey::editor", "Background")},
        {"music", Main, QT_TRANSLATE_NOOP("latchkey::editor", "Music")},
        {"ambience", Look, QT_TRANSLATE_NOOP("latchkey::editor", "Ambience")},
        {"sheet", Main, QT_TRANSLATE_NOOP("latchkey::editor", "Sheet")},
        {"take", Main, QT_TRANSLATE_NOOP("latchkey::editor", "Can be taken")},
        {"visible", Main, QT_TRANSLATE_NOOP("latchkey::editor", "Visible")},
        {"text", Main, QT_TRANSLATE_NOOP("latchkey::editor", "Text")},
        {"value", Main, QT_TRANSLATE_NOOP("latchkey::editor", "Value")},
        {"variable", Main, QT_TRANSLATE_NOOP("latchkey::editor", "Variable")},
        {"speaker", Main, QT_TRANSLATE_NOOP("latchkey::editor", "Speaker")},
        {"voice", Main, QT_TRANSLATE_NOOP("latchkey::editor", "Recording")},
        {"location", Main, QT_TRANSLATE_NOOP("latchkey::editor", "Location")},
        {"oldItem", Main, QT_TRANSLATE_NOOP("latchkey::editor", "Old item")},
        {"oldLocation", Advanced, QT_TRANSLATE_NOOP("latchkey::editor", "Its location")},
        {"entrance", Main, QT_TRANSLATE_NOOP("latchkey::editor", "Entrance")},
        {"falseMSG", Main, QT_TRANSLATE_NOOP("latchkey::editor", "Or else say")},
        {"not", Main, QT_TRANSLATE_NOOP("latchkey::editor", "The opposite")},
        {"newValue", Main, QT_TRANSLATE_NOOP("latchkey::editor", "New value")},
        {"if", Main, QT_TRANSLATE_NOOP("latchkey::editor", "Only if")},
        {"once", Main, QT_TRANSLATE_NOOP("latchkey::editor", "Only once")},
        {"then", Main, QT_TRANSLATE_NOOP("latchkey::editor", "Afterwards")},
        {"lost", Main, QT_TRANSLATE_NOOP("latchkey::editor", "Is a loss")},
        {"any", Main, QT_TRANSLATE_NOOP("latchkey::editor", "Any is enough")},
        {"verb", Main, QT_TRANSLATE_NOOP("latchkey::editor", "Verb")},
        {"target", Main, QT_TRANSLATE_NOOP("latchkey::editor", "Target")},
        {"item", Main, QT_TRANSLATE_NOOP("latchkey::editor", "Item")},
        {"character", Main, QT_TRANSLATE_NOOP("latchkey::editor", "Character")},
        {"to", Main, QT_TRANSLATE_NOOP("latchkey::editor", "To")},
        {"from", Main, QT_TRANSLATE_NOOP("latchkey::editor", "From")},
        {"with", Main, QT_TRANSLATE_NOOP("latchkey::editor", "With")},
        {"leader", Main, QT_TRANSLATE_NOOP("latchkey::editor", "Leader")},
        {"wait", Main, QT_TRANSLATE_NOOP("latchkey::editor", "Wait for it")},
        {"seconds", Main, QT_TRANSLATE_NOOP("latchkey::editor", "Seconds")},
        {"label", Main, QT_TRANSLATE_NOOP("latchkey::editor", "Label")},
        {"carried", Main, QT_TRANSLATE_NOOP("latchkey::editor", "In the inventory")},
        {"loop", Main, QT_TRANSLATE_NOOP("latchkey::editor", "Loop")},
        {"channel", Main, QT_TRANSLATE_NOOP("latchkey::editor", "Channel")},
        {"volume", Main, QT_TRANSLATE_NOOP("latchkey::editor", "Volume")},
        {"key", Main, QT_TRANSLATE_NOOP("latchkey::editor", "Key")},
        {"fps", Main, QT_TRANSLATE_NOOP("latchkey::editor", "Frames a second")},
        {"mirror", Main, QT_TRANSLATE_NOOP("latchkey::editor", "Mirror of")},
        {"type", Main, QT_TRANSLATE_NOOP("latchkey::editor", "Type")},
        {"persistent", Main, QT_TRANSLATE_NOOP("latchkey::editor", "Persistent")},
        {"ask.text", Main, QT_TRANSLATE_NOOP("latchkey::editor", "Question")},
        {"ask.variable", Main, QT_TRANSLATE_NOOP("latchkey::editor", "Keep it in")},
        {"ask.value", Main, QT_TRANSLATE_NOOP("latchkey::editor", "Suggestion")},
        {"is", Main, QT_TRANSLATE_NOOP("latchkey::editor", "Accepted texts")},
        {"on.name", Main, QT_TRANSLATE_NOOP("latchkey::editor", "Key or name")},
        {"at", Main, QT_TRANSLATE_NOOP("latchkey::editor", "Position or key")},
        {"setCell.y", Advanced, QT_TRANSLATE_NOOP("latchkey::editor", "Position along y")},
        {"setCell.z", Advanced, QT_TRANSLATE_NOOP("latchkey::editor", "Position along z")},
        {"axis", Advanced, QT_TRANSLATE_NOOP("latchkey::editor", "Axis")},
        {"depth", Main, QT_TRANSLATE_NOOP("latchkey::editor", "Depth")},
        {"saveGame.", Main, QT_TRANSLATE_NOOP("latchkey::editor", "Slot")},
        {"loadGame.", Main, QT_TRANSLATE_NOOP("latchkey::editor", "Slot")},
        {"for", Main, QT_TRANSLATE_NOOP("latchkey::editor", "For")},
        {"by", Main, QT_TRANSLATE_NOOP("latchkey::editor", "By")},
        {"order", Main, QT_TRANSLATE_NOOP("latchkey::editor", "Order")},
        {"descending", Main, QT_TRANSLATE_NOOP("latchkey::editor", "Descending")},
        {"new", Main, QT_TRANSLATE_NOOP("latchkey::editor", "New ones too")},
        {"ease", Main, QT_TRANSLATE_NOOP("latchkey::editor", "Easing")},
        {"fade", Main, QT_TRANSLATE_NOOP("latchkey::editor", "Fade")},
        {"keepFrame", Main, QT_TRANSLATE_NOOP("latchkey::editor", "Keep the frame")},
        {"border", Main, QT_TRANSLATE_NOOP("latchkey::editor", "Border")},
        {"frameWidth", Main, QT_TRANSLATE_NOOP("latchkey::editor", "Frame width")},
        {"frameHeight", Main, QT_TRANSLATE_NOOP("latchkey::editor", "Frame height")},
        {"duration", Main, QT_TRANSLATE_NOOP("latchkey::editor", "Duration")},
        {"parallax", Main, QT_TRANSLATE_NOOP("latchkey::editor", "Parallax")},
        {"descriptions", Main, QT_TRANSLATE_NOOP("latchkey::editor", "Descriptions")},
        {"replies", Main, QT_TRANSLATE_NOOP("latchkey::editor", "Replies")},
        {"choices", Main, QT_TRANSLATE_NOOP("latchkey::editor", "Choices")},
        {"locations", Main, QT_TRANSLATE_NOOP("latchkey::editor", "Locations")},
        {"eventClick", Events, QT_TRANSLATE_NOOP("latchkey::editor", "Click")},
        {"eventLook", Events, QT_TRANSLATE_NOOP("latchkey::editor", "Look")},
        {"eventUse", Events, QT_TRANSLATE_NOOP("latchkey::editor", "Use")},
        {"eventUseWith", Events, QT_TRANSLATE_NOOP("latchkey::editor", "Use item on it")},
        {"eventTalk", Events, QT_TRANSLATE_NOOP("latchkey::editor", "Talk")},
        {"eventEnter", Events, QT_TRANSLATE_NOOP("latchkey::editor", "Enter")},
        {"eventPickUp", MoreEvents, QT_TRANSLATE_NOOP("latchkey::editor", "Take")},
        {"eventOpen", MoreEvents, QT_TRANSLATE_NOOP("latchkey::editor", "Open")},
        {"eventClose", MoreEvents, QT_TRANSLATE_NOOP("latchkey::editor", "Close")},
        {"x", Place, QT_TRANSLATE_NOOP("latchkey::editor", "X")},
        {"y", Place, QT_TRANSLATE_NOOP("latchkey::editor", "Y")},
        {"width", Place, QT_TRANSLATE_NOOP("latchkey::editor", "Width")},
        {"height", Place, QT_TRANSLATE_NOOP("latchkey::editor", "Height")},
        {"points", Advanced, QT_TRANSLATE_NOOP("latchkey::editor", "Corners")},
        {"inventory", Look, QT_TRANSLATE_NOOP("latchkey::editor", "Icon")},
        {"portrait", Look, QT_TRANSLATE_NOOP("latchkey::editor", "Portrait")},
        {"colour", Look, QT_TRANSLATE_NOOP("latchkey::editor", "Colour")},
        {"pose", Look, QT_TRANSLATE_NOOP("latchkey::editor", "Pose")},
        {"scale", Look, QT_TRANSLATE_NOOP("latchkey::editor", "Scale")},
        {"angle", Look, QT_TRANSLATE_NOOP("latchkey::editor", "Angle")},
        {"opacity", Look, QT_TRANSLATE_NOOP("latchkey::editor", "Opacity")},
        {"cursor", Look, QT_TRANSLATE_NOOP("latchkey::editor", "Cursor")},
        {"font", Main, QT_TRANSLATE_NOOP("latchkey::editor", "Font")},
        {"size", Main, QT_TRANSLATE_NOOP("latchkey::editor", "Size")},
        {"bold", Look, QT_TRANSLATE_NOOP("latchkey::editor", "Bold")},
        {"italic", Look, QT_TRANSLATE_NOOP("latchkey::editor", "Italic")},
        {"align", Look, QT_TRANSLATE_NOOP("latchkey::editor", "Alignment")},
        {"valign", Look, QT_TRANSLATE_NOOP("latchkey::editor", "Vertically")},
        {"layer", Look, QT_TRANSLATE_NOOP("latchkey::editor", "Layer")},
        {"tiled", Advanced, QT_TRANSLATE_NOOP("latchkey::editor", "Tiled")},
        {"frame", Advanced, QT_TRANSLATE_NOOP("latchkey::editor", "Frame")},
        {"z", Advanced, QT_TRANSLATE_NOOP("latchkey::editor", "Stacking order")},
        {"glyphs", BitmapFont, QT_TRANSLATE_NOOP("latchkey::editor", "Glyph picture")},
        {"characters", BitmapFont, QT_TRANSLATE_NOOP("latchkey::editor", "Its characters")},
        {"glyphWidth", BitmapFont, QT_TRANSLATE_NOOP("latchkey::editor", "Glyph width")},
        {"glyphHeight", BitmapFont, QT_TRANSLATE_NOOP("latchkey::editor", "Glyph height")},
        {"widths", BitmapFont, QT_TRANSLATE_NOOP("latchkey::editor", "Single widths")},
        {"spacing", BitmapFont, QT_TRANSLATE_NOOP("latchkey::editor", "Letter spacing")},
        {"lineSpacing", BitmapFont, QT_TRANSLATE_NOOP("latchkey::editor", "Line spacing")},
        {"draggable", Dragging, QT_TRANSLATE_NOOP("latchkey::editor", "Can be dragged")},
        {"eventDragTo", Dragging, QT_TRANSLATE_NOOP("latchkey::editor", "Drop item on it")},
        {"attachedTo", Dragging, QT_TRANSLATE_NOOP("latchkey::editor", "Attached to")},
        {"turns", Dragging, QT_TRANSLATE_NOOP("latchkey::editor", "Turns with it")},
        {"standX", Walking, QT_TRANSLATE_NOOP("latchkey::editor", "Stand at x")},
        {"standY", Walking, QT_TRANSLATE_NOOP("latchkey::editor", "Stand at y")},
        {"facing", Walking, QT_TRANSLATE_NOOP("latchkey::editor", "Facing")},
        {"baseline", Walking, QT_TRANSLATE_NOOP("latchkey::editor", "Baseline")},
        {"decor", Walking, QT_TRANSLATE_NOOP("latchkey::editor", "Only decor")},
        {"speed", Walking, QT_TRANSLATE_NOOP("latchkey::editor", "Speed")},
        {"wander", Walking, QT_TRANSLATE_NOOP("latchkey::editor", "Wanders")},
        {"farY", Walking, QT_TRANSLATE_NOOP("latchkey::editor", "Far line")},
        {"farScale", Walking, QT_TRANSLATE_NOOP("latchkey::editor", "Far scale")},
        {"nearY", Walking, QT_TRANSLATE_NOOP("latchkey::editor", "Near line")},
        {"nearScale", Walking, QT_TRANSLATE_NOOP("latchkey::editor", "Near scale")},
        {"viewWidth", Walking, QT_TRANSLATE_NOOP("latchkey::editor", "View width")},
        {"viewHeight", Walking, QT_TRANSLATE_NOOP("latchkey::editor", "View height")},
        {"active", Advanced, QT_TRANSLATE_NOOP("latchkey::editor", "Active")},
        {"open", Advanced, QT_TRANSLATE_NOOP("latchkey::editor", "Is open")},
        {"prototype", Advanced, QT_TRANSLATE_NOOP("latchkey::editor", "Prototype")},
        {"secret", Advanced, QT_TRANSLATE_NOOP("latchkey::editor", "Secret")},
        {"everyClick", Advanced, QT_TRANSLATE_NOOP("latchkey::editor", "Every click")},
        {"originX", Advanced, QT_TRANSLATE_NOOP("latchkey::editor", "Origin x")},
        {"originY", Advanced, QT_TRANSLATE_NOOP("latchkey::editor", "Origin y")},
        {"follows", Advanced, QT_TRANSLATE_NOOP("latchkey::editor", "Follows")},
        {"fresh", Advanced, QT_TRANSLATE_NOOP("latchkey::editor", "Fresh each time")},
        {"control", Look, QT_TRANSLATE_NOOP("latchkey::editor", "Control")},
        {"constant", Advanced, QT_TRANSLATE_NOOP("latchkey::editor", "Constant")},
        {"static", Advanced, QT_TRANSLATE_NOOP("latchkey::editor", "Static")},
        {"named", Advanced, QT_TRANSLATE_NOOP("latchkey::editor", "Computed name")},
        {"offset", Advanced, QT_TRANSLATE_NOOP("latchkey::editor", "Offset")},
        {"members", Advanced, QT_TRANSLATE_NOOP("latchkey::editor", "Members")},
        {"repeat", Advanced, QT_TRANSLATE_NOOP("latchkey::editor", "Repeats")},
        {"repeatFrom", Advanced, QT_TRANSLATE_NOOP("latchkey::editor", "Repeat from")},
        {"bounce", Advanced, QT_TRANSLATE_NOOP("latchkey::editor", "There and back")},
        {"row", Advanced, QT_TRANSLATE_NOOP("latchkey::editor", "Row")},
        {"column", Advanced, QT_TRANSLATE_NOOP("latchkey::editor", "Column")},
        {"count", Advanced, QT_TRANSLATE_NOOP("latchkey::editor", "Count")},
        {"titlePicture", Look, QT_TRANSLATE_NOOP("latchkey::editor", "Title picture")},
        {"endingPicture", Look, QT_TRANSLATE_NOOP("latchkey::editor", "Ending picture")},
        {"titleMusic", Look, QT_TRANSLATE_NOOP("latchkey::editor", "Title music")},
        {"panelColour", Look, QT_TRANSLATE_NOOP("latchkey::editor", "Panel colour")},
        {"textColour", Look, QT_TRANSLATE_NOOP("latchkey::editor", "Text colour")},
        {"accentColour", Look, QT_TRANSLATE_NOOP("latchkey::editor", "Accent colour")},
        {"inventoryEdge", Look, QT_TRANSLATE_NOOP("latchkey::editor", "Inventory edge")},
        {"actionsBox", Look, QT_TRANSLATE_NOOP("latchkey::editor", "Box of verbs")},
        {"pixelArt", Look, QT_TRANSLATE_NOOP("latchkey::editor", "Pixel art")},
        {"interface", Look, QT_TRANSLATE_NOOP("latchkey::editor", "Interface")},
        {"messageLog", Look, QT_TRANSLATE_NOOP("latchkey::editor", "Message log")},
        {"speechStyle", Look, QT_TRANSLATE_NOOP("latchkey::editor", "Speech style")},
        {"credits", Look, QT_TRANSLATE_NOOP("latchkey::editor", "Credits")},
        {"errorPickUp", Replies, QT_TRANSLATE_NOOP("latchkey::editor", "Cannot take")},
        {"errorUse", Replies, QT_TRANSLATE_NOOP("latchkey::editor", "Cannot use")},
        {"errorUseWith", Replies, QT_TRANSLATE_NOOP("latchkey::editor", "Cannot combine")},
        {"errorOpen", Replies, QT_TRANSLATE_NOOP("latchkey::editor", "Cannot open")},
        {"errorClose", Replies, QT_TRANSLATE_NOOP("latchkey::editor", "Cannot close")},
        {"errorTalk", Replies, QT_TRANSLATE_NOOP("latchkey::editor", "No answer")},
        {"errorReach", Replies, QT_TRANSLATE_NOOP("latchkey::editor", "Cannot reach")},
        {"stageWidth", Advanced, QT_TRANSLATE_NOOP("latchkey::editor", "Stage width")},
        {"stageHeight", Advanced, QT_TRANSLATE_NOOP("latchkey::editor", "Stage height")},
        {"hints", Advanced, QT_TRANSLATE_NOOP("latchkey::editor", "Hints")},
        {"goal", Advanced, QT_TRANSLATE_NOOP("latchkey::editor", "Goal")},
        {"goalThat", Advanced, QT_TRANSLATE_NOOP("latchkey::editor", "Goal condition")},
        {"realTime", Advanced, QT_TRANSLATE_NOOP("latchkey::editor", "Real time")},
        {"objectFolder", Advanced, QT_TRANSLATE_NOOP("latchkey::editor", "Object folder")},
        {"mobFolder", Advanced, QT_TRANSLATE_NOOP("latchkey::editor", "Mob folder")},
    });
    return table;
}

bool isOwnText(const Field &field)
{
    return field.attribute.isEmpty() && field.child == Tag::Unknown;
}

/// Null for the own text of most elements.
const Entry *entryOf(const Field &field)
{
    static const auto byName = [] {
        QHash<QString, const Entry *> index;
        for (const Entry &entry : entries())
            index.insert(QString::fromLatin1(entry.name), &entry);
        return index;
    }();
    const QString element = specOf(tagAt(field.owner)).name;
    if (isOwnText(field))
        return byName.value(element + u'.');
    return byName.value(element + u'.' + field.name(), byName.value(field.name()));
}

bool isStatement(Tag tag)
{
    return specOf(tag).is(ElementSpec::Action) || specOf(tag).is(ElementSpec::Condition) || isOption(tag);
}

/// The sort key within a group. Required values come first. An action's other values keep the vocabulary's
/// order.
std::ptrdiff_t rankOf(const Field &field)
{
    if (field.spec().required && !field.attribute.isEmpty() && field.spec().kind != ValueKind::Points)
        return -2;
    if (tagAt(field.owner) == Tag::Paragraph && isThing(tagAt(parentOf(parentOf(field.owner)))))
        return 2;
    const Entry *entry = entryOf(field);
    if (!entry)
        return -1;
    return isStatement(tagAt(field.owner)) ? 0 : entry - entries().data();
}

/// A trigger for a key has no target or item, and only such a trigger has a label.
bool isOfUse(const Node &node, const QString &attribute)
{
    if (node.tag != Tag::On || !node.attribute(attribute).isBlank())
        return true;
    return isKeyVerb(node.attribute(u"verb").collapsed()) ? attribute != u"target" && attribute != u"item"
                                                          : attribute != u"label";
}

/// A text in paragraphs has a field for each.
QList<Field> textFields(const Document &document, const Field &whole, const Address &address,
                        const Node *node)
{
    if (!node || !node->child(Tag::Paragraph))
        return {whole};
    QList<Field> fields;
    for (const Member &member : membersOf(document, *node)) {
        if (member.segment.tag == Tag::Paragraph)
            fields += Field{address + Address{member.segment}};
    }
    return fields;
}

} // namespace

QList<Field> fieldsOf(const Document &document, const Address &address, const Node &node)
{
    const ElementSpec &spec = specOf(node.tag);
    QList<Field> fields;
    if (spec.text.kind != ValueKind::None && (spec.text.kind != ValueKind::Script || !node.text.isBlank()))
        fields += textFields(document, {address}, address, &node);
    for (const AttributeSpec &attribute : spec.attributes) {
        if (isOfUse(node, attribute.name))
            fields += Field{address, attribute.name};
    }
    for (const Tag child : spec.children) {
        if (child != Tag::Paragraph && isTextChild(child))
            fields += textFields(document, {address, {}, child}, address + Address{AddressSegment{child}},
                                 node.child(child));
    }
    std::ranges::stable_sort(fields, {},
                             [](const Field &field) { return std::pair(groupOf(field), rankOf(field)); });
    return fields;
}

FieldGroup groupOf(const Field &field)
{
    const Tag owner = tagAt(field.owner);
    const Entry *entry = entryOf(field);
    if (!entry || field.spec().required)
        return FieldGroup::Main;
    // Few actions name a location, and few choices need an id.
    const bool isSeldomSet = isStatement(owner) ? field.attribute == u"location" || field.attribute == u"id"
                                                : field.child == Tag::Id;
    if (isSeldomSet)
        return FieldGroup::Advanced;
    if (field.child == Tag::Font)
        return FieldGroup::Look;
    if (field.attribute == u"active" && !isThing(owner))
        return FieldGroup::Main;
    // A short form needs no groups.
    const bool isLong = isThing(owner) || owner == Tag::Location || owner == Tag::Config;
    const bool isAlwaysApart = entry->group == FieldGroup::Advanced || entry->group == FieldGroup::BitmapFont;
    return isLong || isAlwaysApart ? entry->group : FieldGroup::Main;
}

QString titleOf(FieldGroup group)
{
    switch (group) {
    case FieldGroup::Events:
        return Tr::tr("Events");
    case FieldGroup::MoreEvents:
        return Tr::tr("More events");
    case FieldGroup::Place:
        return Tr::tr("Place and size");
    case FieldGroup::Look:
        return Tr::tr("Look and sound");
    case FieldGroup::BitmapFont:
        return Tr::tr("Bitmap font");
    case FieldGroup::Dragging:
        return Tr::tr("Dragging and attaching");
    case FieldGroup::Walking:
        return Tr::tr("Walking");
    case FieldGroup::Replies:
        return Tr::tr("Standard replies");
    case FieldGroup::Advanced:
        return Tr::tr("Advanced");
    default:
        return {};
    }
}

bool isRarelyNeeded(FieldGroup group)
{
    return group != FieldGroup::Main && group != FieldGroup::Events && group != FieldGroup::Place;
}

QString labelOf(const Field &field)
{
    if (const Entry *entry = entryOf(field))
        return Tr::tr(entry->label);
    if (!isOwnText(field))
        return field.name();
    // An element's own text is labelled by its kind, as the element's name stands above it already.
    switch (field.spec().kind) {
    case ValueKind::Prose:
        return Tr::tr("Text");
    case ValueKind::Expression:
        return specOf(tagAt(field.owner)).is(ElementSpec::Action)
                       && specOf(tagAt(field.owner)).is(ElementSpec::Condition)
                   ? Tr::tr("Condition")
                   : Tr::tr("Value");
    case ValueKind::Location:
        return Tr::tr("Location");
    case ValueKind::Hitbox:
        return Tr::tr("Hitbox");
    case ValueKind::Item:
    case ValueKind::CarriedItem:
        return Tr::tr("Item");
    case ValueKind::Walker:
        return Tr::tr("Character");
    case ValueKind::Thing:
        return Tr::tr("Thing");
    case ValueKind::Picture:
        return Tr::tr("Picture");
    case ValueKind::Sound:
        return Tr::tr("Sound");
    case ValueKind::Event:
        return Tr::tr("Event");
    case ValueKind::Prototype:
        return Tr::tr("Prototype");
    case ValueKind::Sheet:
        return Tr::tr("Sheet");
    default:
        return Tr::tr("Value");
    }
}

} // namespace latchkey::editor
