#include "editor/properties/propertyform.h"

#include "editor/project/assets.h"
#include "editor/project/suggestions.h"
#include "editor/properties/valueinput.h"
#include "editor/tr.h"
#include "editor/window/controls.h"
#include "format/tree/linebreaks.h"
#include "player/icons.h"

#include <QFormLayout>
#include <QLabel>
#include <QScrollBar>
#include <QToolButton>

namespace latchkey::editor {

using namespace Qt::StringLiterals;

namespace {

/// What an author fills in first comes first; numbers are mostly set in the scene.
int rank(const Field &field)
{
    const ValueSpec &spec = field.spec();
    if (tagAt(field.owner) == Tag::Config
        || (spec.required && !field.attribute.isEmpty() && spec.kind != ValueKind::Points))
        return 0;
    if (field.attribute.isEmpty() && field.child == Tag::Unknown && tagAt(field.owner) != Tag::Paragraph)
        return 1;
    if (tagAt(field.owner) == Tag::Character
        && (spec.kind == ValueKind::Location || field.attribute == u"speed"))
        return 4;
    constexpr std::array order{ValueKind::Id, ValueKind::Prose, ValueKind::Picture, ValueKind::Event,
                               ValueKind::Flag};
    const bool isSeldomSet = field.attribute.startsWith(u"origin") || field.attribute == u"follows";
    return isSeldomSet ? std::numeric_limits<int>::max()
                       : static_cast<int>(std::ranges::find(order, spec.kind) - order.begin()) + 2;
}

/// An action's own value is labelled by its kind, as its name is long and stands above it already.
QString labelOf(const Field &field)
{
    if (!field.attribute.isEmpty() || field.child != Tag::Unknown)
        return field.name();
    switch (field.spec().kind) {
    case ValueKind::Prose:
        return Tr::tr("text");
    case ValueKind::Expression:
        return Tr::tr("expression");
    case ValueKind::Location:
        return Tr::tr("location");
    case ValueKind::Hitbox:
        return Tr::tr("hitbox");
    case ValueKind::Item:
    case ValueKind::CarriedItem:
        return Tr::tr("item");
    case ValueKind::Walker:
        return Tr::tr("character");
    case ValueKind::Thing:
        return Tr::tr("thing");
    default:
        return field.name();
    }
}

/// A text in paragraphs has a field for each.
QList<Field> textFields(const Document &document, const Field &whole, const Address &address,
                        const Node *node)
{
    if (!node || !node->child(Tag::Paragraph))
        return {whole};
    QList<Field> fields;
    for (const Member &member : membersOf(document, *node)) {
        if (member.step.tag == Tag::Paragraph)
            fields += Field{address + Address{member.step}};
    }
    return fields;
}

QList<Field> fieldsOf(const Document &document, const Address &address, const Node &node)
{
    const ElementSpec &spec = specOf(node.tag);
    QList<Field> fields;
    if (spec.text.kind != ValueKind::None && (spec.text.kind != ValueKind::Script || !node.text.isBlank()))
        fields += textFields(document, {address}, address, &node);
    for (const AttributeSpec &attribute : spec.attributes)
        fields += Field{address, attribute.name};
    for (const Tag child : spec.children) {
        if (child != Tag::Paragraph && isTextChild(child))
            fields += textFields(document, {address, {}, child}, address + Address{AddressSegment{child}},
                                 node.child(child));
    }
    std::ranges::stable_sort(fields, {}, rank);
    return fields;
}

QString shownValue(const Field &field, const Written &written)
{
    // An event may be named by its tag, and a prototype by its file.
    if (field.spec().kind == ValueKind::Id)
        return field.owner.last().id;
    if (field.spec().kind == ValueKind::Prose)
        return Written{joinedLines(written.value)}.collapsed();
    return field.spec().kind == ValueKind::Script ? written.value : written.collapsed();
}

} // namespace

PropertyForm::PropertyForm(Project &project, QWidget *parent)
    : QScrollArea(parent)
    , m_project(project)
    , m_summary(makeLabel())
    , m_form(new QFormLayout)
{
    auto *page = new QWidget;
    auto *layout = new QVBoxLayout(page);
    layout->setContentsMargins(6, 2, 6, 6);
    layout->addWidget(m_summary);
    layout->addLayout(m_form);
    layout->addStretch();
    m_form->setVerticalSpacing(3);
    setWidget(page);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&project, &Project::storyChanged, this, &PropertyForm::refresh);
    connect(&project, &Project::selectionChanged, this, &PropertyForm::refresh);
    connect(&project, &Project::inputWanted, this, &PropertyForm::commit);
    refresh();
}

void PropertyForm::commit()
{
    for (const Row &row : QList(m_rows))
        row.input->commit();
}

void PropertyForm::focusFirstValue()
{
    const auto first =
        std::ranges::find_if(m_rows, [](const Row &row) { return row.field.spec().kind != ValueKind::Id; });
    if (first != m_rows.end())
        first->input->widget()->setFocus(Qt::TabFocusReason);
}

void PropertyForm::refresh()
{
    // The cursor in a thing's name or description means the thing.
    Address address = m_project.selection();
    while (isTextChild(tagAt(address)))
        address.removeLast();
    if (address != m_address)
        commit();

    const StoryPtr story = m_project.story();
    const Node *node = nodeAt(story->document, address);
    const QList<Field> fields = node ? fieldsOf(story->document, address, *node) : QList<Field>();
    if (std::exchange(m_address, address) != address)
        verticalScrollBar()->setValue(0);
    const ElementSpec &spec = specOf(tagAt(address));
    m_summary->setText(u"%1: %2"_s.arg(spec.name, spec.summary()));
    if (!std::ranges::equal(fields, m_rows, {}, {}, &Row::field))
        showRowsFor(fields);

    for (const auto &[field, input, button] : std::as_const(m_rows)) {
        const Node &owner = field.owner == address ? *node : *m_project.node(field.owner);
        const Written &written = field.valueIn(owner);
        input->show(shownValue(field, written));
        if (button && field.spec().kind == ValueKind::Event) {
            const QString purpose = written.isBlank() ? tr("New event for %1") : tr("Open the event of %1");
            button->setIcon(lineIcon(written.isBlank() ? u"add"_s : u"right"_s));
            button->setText(purpose.arg(field.name()));
            button->setToolTip(button->text());
        }
    }
}

void PropertyForm::showRowsFor(const QList<Field> &fields)
{
    // Or each control that is shown would lay out all the others.
    widget()->layout()->setEnabled(false);
    for (auto position = static_cast<int>(m_rows.size()); position-- > 0;) {
        if (!fields.contains(m_rows[position].field))
            removeRow(position);
    }
    for (int position = 0; position < fields.size(); ++position) {
        if (position == m_rows.size() || m_rows[position].field != fields[position])
            insertRow(position, fields[position]);
    }
    widget()->layout()->setEnabled(true);

    QWidget *before = this;
    for (const Row &row : std::as_const(m_rows)) {
        for (QWidget *control : {row.input->widget(), static_cast<QWidget *>(row.button)}) {
            if (control)
                setTabOrder(std::exchange(before, control), control);
        }
    }
}

void PropertyForm::insertRow(int position, const Field &field)
{
    const Row row = makeRow(field);
    auto *label = new QLabel(labelOf(field));
    label->setBuddy(row.input->widget());
    if (field.child != Tag::Unknown)
        label->setToolTip(specOf(field.child).summary());
    auto *controls = new QWidget;
    auto *layout = new QHBoxLayout(controls);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(row.input->widget(), 1);
    if (row.button)
        layout->addWidget(row.button);
    m_form->insertRow(position, label, controls);
    label->show();
    controls->show();
    m_rows.insert(position, row);
}

void PropertyForm::removeRow(int position)
{
    // Losing the focus would enter its value, in the middle of this.
    m_rows.takeAt(position).input->disconnect(this);
    const auto [label, controls] = m_form->takeRow(position);
    for (QLayoutItem *item : {label, controls}) {
        // It may be what caused this, and still be running.
        item->widget()->setParent(nullptr);
        item->widget()->deleteLater();
        delete item;
    }
}

PropertyForm::Row PropertyForm::makeRow(const Field &field)
{
    const ValueKind kind = field.spec().kind;
    const bool isLong = kind == ValueKind::Script
                        || (kind == ValueKind::Prose && field.attribute.isEmpty()
                            && (field.child == Tag::Unknown || field.child == Tag::Description));
    ValueInput *input = ValueInput::make(field.spec(), isLong, [this, field] { return choicesFor(field); });
    input->widget()->setAccessibleName(field.name());
    connect(input, &ValueInput::committed, this, [this, field, kind](const QString &value) {
        const bool isRenaming = kind == ValueKind::Id && !field.owner.last().id.isEmpty();
        if (!(isRenaming ? Edits(m_project).rename(field.owner, value) : Edits(m_project).set(field, value)))
            refresh();
    });
    return {field, input, makeButton(field)};
}

QToolButton *PropertyForm::makeButton(const Field &field)
{
    const ValueKind kind = field.spec().kind;
    if (kind != ValueKind::Picture && kind != ValueKind::Sound && kind != ValueKind::Font
        && kind != ValueKind::Event)
        return nullptr;
    auto *button = new QToolButton;
    button->setAutoRaise(true);
    button->setIcon(lineIcon(u"folder"_s));
    button->setText(tr("Choose a file for %1").arg(field.name()));
    button->setToolTip(button->text());
    connect(button, &QToolButton::clicked, this, [this, field, kind] {
        commit();
        kind == ValueKind::Event ? openEvent(field) : browse(field);
    });
    return button;
}

QStringList PropertyForm::choicesFor(const Field &field) const
{
    const Node *node = m_project.node(field.owner);
    if (node && node->tag == Tag::Goto && field.spec().kind == ValueKind::Entrance)
        return valuesThatFit(*m_project.story(), field.spec(), node->text.collapsed());
    const QString named =
        node ? node->attribute(field.attribute == u"oldItem" ? u"oldLocation" : u"location").collapsed()
             : QString();
    return valuesThatFit(*m_project.story(), field.spec(),
                         named.isEmpty() ? locationIdOf(field.owner) : named);
}

void PropertyForm::browse(const Field &field)
{
    const QDir folder = m_project.document().folder();
    const QString path = browseForAsset(this, folder, field.spec().kind);
    if (path.isEmpty())
        return;
    if (const Result<QString> name = importAsset(folder, path, field.spec().kind))
        Edits(m_project).set(field, *name);
    else
        emit m_project.noticed(name.error());
}

void PropertyForm::openEvent(const Field &field)
{
    const StoryPtr story = m_project.story();
    const Node *node = m_project.node(field.owner);
    if (!node)
        return;
    const Span use = field.valueIn(*node).span;
    if (const std::optional<Span> event = definitionAt(*story, use.file, use.begin + use.length() / 2))
        m_project.select(addressAt(story->document, event->file, event->begin));
    else
        Edits(m_project).addEventFor(field);
}

} // namespace latchkey::editor
