#include "editor/properties/propertyrow.h"

#include "editor/assets/mediapreviews.h"
#include "editor/project/captions.h"
#include "editor/project/importing.h"
#include "editor/project/suggestions.h"
#include "editor/properties/fields.h"
#include "editor/properties/valueinput.h"
#include "format/tree/shape.h"
#include "player/icons.h"

#include <QBoxLayout>
#include <QColorDialog>
#include <QPainter>
#include <QToolButton>

namespace latchkey::editor {

using namespace Qt::StringLiterals;

namespace {

using Origin = EffectiveValue::Origin;

QColor colourOf(const QString &value)
{
    return QColor::fromString(parseColour({value}).value_or(QString()));
}

QIcon swatchOf(const QColor &colour)
{
    QPixmap swatch(32, 32);
    swatch.fill(colour.isValid() ? colour : QColor(Qt::transparent));
    QPainter painter(&swatch);
    painter.setPen(QPen(Qt::gray, 4));
    painter.drawRect(swatch.rect());
    if (!colour.isValid())
        painter.drawLine(swatch.rect().bottomLeft(), swatch.rect().topRight());
    painter.end();
    return swatch;
}

void describe(QToolButton *button, const QString &purpose)
{
    button->setText(purpose);
    button->setToolTip(purpose);
}

} // namespace

PropertyRow::PropertyRow(Project &project, MediaPreviews &previews, Field field)
    : m_project(project)
    , m_previews(previews)
    , m_field(std::move(field))
    , m_input(ValueInput::make(
          m_field, [this] { return choices(); }, previews))
    , m_origin(new QToolButton)
    , m_controls{input()}
{
    input()->setObjectName(m_field.name());
    input()->setAccessibleName(labelOf(m_field));
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(input(), 1, m_field.spec().kind == ValueKind::Picture ? Qt::AlignTop : Qt::Alignment());
    addButtons();

    QPalette faint = palette();
    faint.setBrush(QPalette::ButtonText, faint.placeholderText());
    m_origin->setPalette(faint);
    m_origin->setAutoRaise(true);
    m_origin->setIconSize({12, 12});
    layout->addWidget(m_origin);
    m_controls += m_origin;

    connect(m_origin, &QToolButton::clicked, this, &PropertyRow::followOrigin);
    connect(m_input, &ValueInput::committed, this, &PropertyRow::enter);
}

QWidget *PropertyRow::input() const
{
    return m_input->widget();
}

QList<QWidget *> PropertyRow::controls() const
{
    return m_controls;
}

void PropertyRow::commit()
{
    m_input->commit();
}

void PropertyRow::abandon()
{
    m_input->disconnect(this);
}

QToolButton *PropertyRow::addButton(const QString &purpose, const std::function<void()> &work)
{
    auto *button = new QToolButton;
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::StrongFocus);
    describe(button, purpose.arg(labelOf(m_field)));
    connect(button, &QToolButton::clicked, this, [this, work] {
        emit m_project.commitRequested();
        work();
    });
    layout()->addWidget(button);
    m_controls += button;
    return button;
}

void PropertyRow::addButtons()
{
    const ValueKind kind = m_field.spec().kind;
    if (kind == ValueKind::Event || kind == ValueKind::Sheet || kind == ValueKind::Variable)
        m_button = addButton(u"%1"_s, [this] { openDefinition(); });
    if (kind == ValueKind::Colour)
        m_button = addButton(tr("Choose a colour for %1"), [this] { pickColour(); });
    if (kind == ValueKind::Sound) {
        m_button = addButton(tr("Listen to %1"), [this] { m_previews.toggleSound(m_value.value); });
        connect(&m_previews, &MediaPreviews::playingChanged, this, &PropertyRow::showButtons);
    }
    if (kind == ValueKind::Picture || kind == ValueKind::Sound || kind == ValueKind::Font) {
        QToolButton *browser = addButton(tr("Choose a file for %1"), [this] { browse(); });
        browser->setIcon(lineIcon(u"folder"_s));
        if (kind == ValueKind::Picture) {
            m_button = browser;
            connect(&m_previews, &MediaPreviews::thumbnailDrawn, this, &PropertyRow::showButtons);
        }
    }
}

void PropertyRow::showValue(const EffectiveValue &value)
{
    m_value = value;
    m_input->show(value.isSet() ? value.value : QString(), value.isSet() ? QString() : value.value);
    showButtons();
    showOrigin();
}

void PropertyRow::showButtons()
{
    switch (m_field.spec().kind) {
    case ValueKind::Event:
    case ValueKind::Sheet:
    case ValueKind::Variable: {
        const ValueKind kind = m_field.spec().kind;
        const bool exists = definition().has_value();
        const QString add = kind == ValueKind::Event   ? tr("New event for %1").arg(labelOf(m_field))
                            : kind == ValueKind::Sheet ? tr("New sheet")
                                                       : tr("Declare the variable");
        m_button->setIcon(lineIcon(exists ? u"right"_s : u"add"_s));
        describe(m_button, exists ? tr("Go to what %1 names").arg(labelOf(m_field)) : add);
        // A name with a dot is a thing's state.
        m_button->setEnabled(exists || !m_value.value.contains(u'.') || kind != ValueKind::Variable);
        break;
    }
    case ValueKind::Colour:
        m_button->setIcon(swatchOf(colourOf(m_value.value)));
        break;
    case ValueKind::Sound:
        m_button->setEnabled(!m_value.value.isEmpty());
        m_button->setIcon(
            lineIcon(m_button->isEnabled() && m_previews.playing() == m_value.value ? u"stop"_s : u"play"_s));
        break;
    case ValueKind::Picture: {
        const QIcon thumbnail = m_previews.thumbnail(m_value.value);
        m_button->setIconSize(m_value.value.isEmpty() ? QSize(16, 16) : QSize(40, 40));
        m_button->setIcon(thumbnail.isNull() ? lineIcon(u"folder"_s) : thumbnail);
        break;
    }
    default:
        break;
    }
}

void PropertyRow::showOrigin()
{
    const Sources &sources = m_project.story()->document.sources;
    const Span source = m_value.source;
    const QString place = source.isValid()
                              ? u"%1:%2"_s.arg(sources[source.file].path()).arg(sources.place(source).line)
                              : QString();
    const std::map<Origin, std::pair<QString, QString>> words{
        {Origin::Own, {tr("Reset %1").arg(labelOf(m_field)), tr("Remove this value")}},
        {Origin::Base, {tr("base"), tr("It comes from a base, at %1.").arg(place)}},
        {Origin::Variable, {tr("variable"), tr("It comes from a variable of the script, at %1.").arg(place)}},
        {Origin::Prototype, {tr("prototype"), tr("It comes from the prototype, at %1.").arg(place)}},
        {Origin::Default, {tr("default"), tr("Nothing sets it, so it has its default.")}}};
    const bool isOwn = m_value.origin == Origin::Own;
    // Any other value is removed by emptying its field.
    const bool isShown = isOwn ? m_field.spec().kind == ValueKind::Flag : m_value.origin != Origin::None;
    m_origin->setVisible(isShown);
    input()->setAccessibleDescription(isShown && !isOwn ? words.at(m_value.origin).second : QString());
    if (!isShown)
        return;
    m_origin->setText(words.at(m_value.origin).first);
    m_origin->setToolTip(plainToolTip(words.at(m_value.origin).second));
    m_origin->setIcon(isOwn ? lineIcon(u"undo"_s) : QIcon());
    m_origin->setEnabled(m_value.origin != Origin::Default);
    m_origin->setFocusPolicy(isOwn ? Qt::NoFocus : Qt::TabFocus);
}

void PropertyRow::followOrigin()
{
    const StoryPtr story = m_project.story();
    if (m_value.origin == Origin::Own)
        enter({});
    else if (m_value.origin == Origin::Prototype)
        m_project.select(addressAt(story->document, m_value.source.file, m_value.source.begin));
    else
        m_project.reveal(*story, m_value.source);
}

void PropertyRow::enter(const QString &value)
{
    const bool isRenaming = m_field.spec().kind == ValueKind::Id && !m_field.owner.last().id.isEmpty();
    if (!(isRenaming ? Edits(m_project).rename(m_field.owner, value) : Edits(m_project).set(m_field, value)))
        emit refused();
}

QStringList PropertyRow::choices() const
{
    const Node *node = m_project.node(m_field.owner);
    return node ? valuesThatFit(*m_project.story(), m_field, *node) : QStringList();
}

// These two work on copies: while a dialog is open, a reload may delete this row.
void PropertyRow::browse()
{
    Project &project = m_project;
    const Field field = m_field;
    const QDir folder = project.document().folder();
    const QString path = browseForAsset(window(), folder, field.spec().kind);
    if (path.isEmpty())
        return;
    if (const Result<QString> name = importAsset(folder, path, field.spec().kind))
        Edits(project).set(field, *name);
    else
        emit project.noticePosted(name.error());
}

void PropertyRow::pickColour()
{
    Project &project = m_project;
    const Field field = m_field;
    const QColor before = colourOf(m_value.value);
    const QColor colour = QColorDialog::getColor(before.isValid() ? before : QColor(Qt::white), window(),
                                                 labelOf(field), QColorDialog::ShowAlphaChannel);
    if (colour.isValid())
        Edits(project).set(field, colour.name(colour.alpha() == 255 ? QColor::HexRgb : QColor::HexArgb));
}

std::optional<Span> PropertyRow::definition() const
{
    const Span use = m_value.source;
    return m_value.isSet() ? definitionAt(*m_project.story(), use.file, use.begin + use.length() / 2)
                           : std::nullopt;
}

void PropertyRow::openDefinition()
{
    if (const std::optional<Span> place = definition())
        m_project.select(addressAt(m_project.story()->document, place->file, place->begin));
    else
        Edits(m_project).addDefinitionFor(m_field);
}

} // namespace latchkey::editor
