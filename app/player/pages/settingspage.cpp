#include "player/pages/settingspage.h"

#include "format/languages.h"
#include "format/translation/storytranslation.h"
#include "player/titles.h"
#include "player/tr.h"
#include "player/widgets/slider.h"

#include <QFormLayout>
#include <QGridLayout>
#include <QLocale>

namespace latchkey::player {

using namespace Qt::StringLiterals;

namespace {

/// As its own speakers call it.
QString languageName(const QString &code)
{
    const QLocale locale(code);
    if (locale.language() == QLocale::C)
        return code;
    // Qt's own name for "en" is "American English".
    const QString name = locale.language() == QLocale::English ? u"English"_s : locale.nativeLanguageName();
    const QString capital = capitalized(name, locale);
    return code.contains(u'_') ? u"%1 (%2)"_s.arg(capital, code.section(u'_', 1)) : capital;
}

} // namespace

SettingsPage::SettingsPage(Settings &settings, const SharedWorld &game, QWidget *parent)
    : Page(Form::Sheet, Backdrop(game), parent)
    , m_settings(settings)
{
    addHeading(Tr::tr("Settings"));

    QList<Option> sizes;
    for (const int percent : {85, 100, 125, 150}) {
        sizes += Option{Tr::tr("%1%").arg(percent), qRound(settings.textScale() * 100) == percent,
                        [&settings, percent] { settings.setTextScale(percent / 100.0); }};
    }
    addOptions(u"size"_s, Tr::tr("Text size"), sizes);
    addReading();
    addVolumes();
    addOptions(
        u"screen"_s, Tr::tr("Display"),
        {{Tr::tr("Window"), !settings.fullScreen(), [&settings] { settings.setFullScreen(false); }},
         {Tr::tr("Full screen"), settings.fullScreen(), [&settings] { settings.setFullScreen(true); }}});
    addLanguages(loadedStoryOf(game.edition));
    addBackButton();
}

void SettingsPage::addOptions(const QString &id, const QString &section, const QList<Option> &options)
{
    constexpr int columns = 4;
    addSection(section);
    auto *group = new QWidget;
    group->setAccessibleName(section);
    auto *grid = new QGridLayout(group);
    grid->setContentsMargins({});
    for (int at = 0; at < columns; ++at)
        grid->setColumnStretch(at, 1);
    for (int place = 0; const Option &option : options) {
        auto *button = new Button({}, option.label, Button::Look::Raised);
        button->setObjectName(id + QString::number(place));
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setCheckable(true);
        button->setChecked(option.isCurrent);
        connect(button, &Button::clicked, this, [button, choose = option.choose] {
            button->setChecked(true);
            button->setFocus();
            choose();
        });
        grid->addWidget(button, place / columns, place % columns);
        ++place;
    }
    column().addWidget(group);
}

void SettingsPage::addReading()
{
    const Reading now = m_settings.reading();
    const auto speed = [&](const QString &label, double factor) {
        return Option{label, now.speed == factor, [this, factor] { m_settings.setTextSpeed(factor); }};
    };
    addOptions(u"speed"_s, Tr::tr("Text speed"),
               {speed(Tr::tr("Very slow"), 0.5), speed(Tr::tr("Slow"), 0.75), speed(Tr::tr("Normal"), 1),
                speed(Tr::tr("Fast"), 1.5)});
    addOptions(u"nextLine"_s, Tr::tr("Next line"),
               {{Tr::tr("By itself"), !now.waitsForClick, [this] { m_settings.setWaitsForClick(false); }},
                {Tr::tr("On a click"), now.waitsForClick, [this] { m_settings.setWaitsForClick(true); }}});
}

void SettingsPage::addVolumes()
{
    static constexpr int steps = 20;
    addSection(Tr::tr("Volume"));
    auto *group = new QWidget;
    group->setAccessibleName(Tr::tr("Volume"));
    auto *form = new QFormLayout(group);
    form->setContentsMargins({});
    const auto add = [&](const QString &label, double Volumes::*part) {
        auto *slider = new Slider;
        slider->setAccessibleName(label);
        slider->setRange(0, steps);
        slider->setPageStep(steps / 5);
        slider->setValue(qRound(m_settings.volumes().*part * steps));
        connect(slider, &QSlider::valueChanged, this, [this, part](int value) {
            Volumes volumes = m_settings.volumes();
            volumes.*part = static_cast<double>(value) / steps;
            m_settings.setVolumes(volumes);
        });
        form->addRow(label, slider);
    };
    add(Tr::tr("Overall"), &Volumes::overall);
    add(Tr::tr("Music"), &Volumes::music);
    add(Tr::tr("Effects"), &Volumes::effects);
    add(Tr::tr("Voices"), &Volumes::voice);
    column().addWidget(group);
}

void SettingsPage::addLanguages(const StoryPtr &story)
{
    QStringList codes = appLanguages() << QString() << m_settings.language();
    if (story)
        codes << storyLanguages(story->file) << QString::fromStdString(story->story.config.language);
    codes.sort();
    codes.removeDuplicates();

    QList<Option> options;
    for (const QString &code : std::as_const(codes)) {
        options += Option{code.isEmpty() ? Tr::tr("System") : languageName(code),
                          code == m_settings.language(), [this, code] { m_settings.setLanguage(code); }};
    }
    addOptions(u"language"_s, Tr::tr("Language"), options);
}

} // namespace latchkey::player
