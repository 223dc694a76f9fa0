#include "scenario/expectation.h"

#include "console/commandtext.h"
#include "console/naming.h"
#include "media/files/names.h"
#include "scenario/tr.h"

#include <QRegularExpression>
#include <algorithm>

namespace latchkey {

using scenario::Tr;
using Kind = Expectation::Kind;
using namespace Qt::StringLiterals;

namespace {

struct Form
{
    enum class Takes : std::uint8_t { Nothing, Text, OptionalText, Name };

    QStringView word;
    Kind kind;
    Takes takes;
    bool negated = false;
};

using Takes = Form::Takes;

constexpr auto forms = std::to_array<Form>({
    {u"message", Kind::Message, Takes::Text},
    {u"silence", Kind::Silence, Takes::Nothing},
    {u"sound", Kind::Sound, Takes::Name},
    {u"has", Kind::Has, Takes::Name},
    {u"lacks", Kind::Has, Takes::Name, true},
    {u"sees", Kind::Sees, Takes::Name},
    {u"location", Kind::Location, Takes::Name},
    {u"that", Kind::That, Takes::Text},
    {u"choice", Kind::Choice, Takes::Text},
    {u"question", Kind::Question, Takes::OptionalText},
    {u"label", Kind::Label, Takes::Text},
    {u"refused", Kind::Refused, Takes::OptionalText},
    {u"ended", Kind::Ended, Takes::Nothing},
    {u"lost", Kind::Lost, Takes::Nothing},
});

/// The first word of a trimmed text, and the trimmed rest.
std::pair<Written, Written> splitFirstWord(const Written &text)
{
    const auto isSpace = [](QChar character) { return character.isSpace(); };
    const auto *wordEnd = std::ranges::find_if(text.value, isSpace);
    const auto length = static_cast<int>(wordEnd - text.value.begin());
    const auto rest =
        static_cast<int>(std::find_if_not(wordEnd, text.value.end(), isSpace) - text.value.begin());
    const auto [file, begin, end] = text.span;
    return {{text.value.first(length), {file, begin, begin + length}},
            {text.value.sliced(rest), {file, begin + rest, end}}};
}

bool isWord(const Written &written, QStringView word)
{
    return written.value.compare(word, Qt::CaseInsensitive) == 0;
}

const Suggester &keyword()
{
    static const Suggester suggester({u"expect"_s});
    return suggester;
}

QString unknownFormMessage(const QString &word)
{
    QStringList words;
    for (const Form &form : forms)
        words += form.word.toString();
    if (word.isEmpty())
        return Tr::tr("'expect' needs one of: %1").arg(words.join(u", "));
    const QString message = Tr::tr("'%1' is nothing to expect").arg(excerpt(word));
    const Suggester suggester(words);
    return suggester.nearest(word).isEmpty() ? Tr::tr("%1; there are: %2").arg(message, words.join(u", "))
                                             : suggester.amend(message, word);
}

QSet<QString> thingNames(const Story &story)
{
    const State state = State::initial(story);
    QSet<QString> names;
    for (const ThingId thing : story.things.ids()) {
        for (const std::string &spelling : spellingsOf({story, state}, thing))
            names += QString::fromStdString(spelling);
    }
    for (const Prototype &prototype : story.prototypes)
        names += QString::fromStdString(prototype.model.id);
    return names;
}

} // namespace

QString soundKey(const QString &name)
{
    return foldedName(cleanName(name).value_or(name));
}

ExpectationReader::ExpectationReader(const LoadedStory &story, Diagnostics &diagnostics)
    : m_story(story)
    , m_diagnostics(diagnostics)
    , m_things{thingNames(story.story)}
    , m_locations{{story.names.locations.keyBegin(), story.names.locations.keyEnd()}}
{
    for (const CrossReference::FileUse &use : story.crossReference.files) {
        if (use.kind == ValueKind::Sound)
            m_sounds.names += soundKey(use.name);
    }
}

bool ExpectationReader::isMeantAsOne(const Written &line) const
{
    const Written first = splitFirstWord(line).first;
    if (isWord(first, u"expect"))
        return true;
    const auto isVerb = [&](const Declared<VerbId> &verb) { return isWord(first, verb.name); };
    return !keyword().nearest(first.value).isEmpty() && std::ranges::none_of(m_story.names.verbs, isVerb);
}

std::optional<Expectation> ExpectationReader::read(const Written &line)
{
    const auto [first, rest] = splitFirstWord(line);
    if (!isWord(first, u"expect")) {
        const QString message = Tr::tr("there is no command '%1'").arg(excerpt(first.value));
        m_diagnostics.error(first.span, keyword().amend(message, first.value));
        return std::nullopt;
    }
    auto [word, argument] = splitFirstWord(rest);
    const bool negated = isWord(word, u"not") || isWord(word, u"no");
    if (negated)
        std::tie(word, argument) = splitFirstWord(argument);

    const auto *form = forms.begin();
    while (form != forms.end() && !isWord(word, form->word))
        ++form;
    if (form == forms.end()) {
        m_diagnostics.error(word.isBlank() ? line.span : word.span, unknownFormMessage(word.value));
    } else if (form->takes == Takes::Nothing && !argument.isBlank()) {
        m_diagnostics.error(argument.span, Tr::tr("'expect %1' takes nothing after it").arg(form->word));
    } else if (argument.isBlank() && (form->takes == Takes::Text || form->takes == Takes::Name)) {
        m_diagnostics.error(word.span, Tr::tr("'expect %1' needs something after it").arg(form->word));
    } else {
        Expectation expectation{form->kind, negated != form->negated, line, argument};
        if (form->takes != Takes::Name || readName(expectation))
            return expectation;
    }
    return std::nullopt;
}

bool ExpectationReader::readName(Expectation &expectation)
{
    Written &name = expectation.argument;
    const Result<QStringList> words = splitWords(name.value);
    if (!words) {
        m_diagnostics.error(name.span, words.error());
        return false;
    }
    name.value = words->join(u' ');
    if (expectation.kind == Kind::Location)
        return require(m_locations, name, Tr::tr("the story has no location '%1'"));
    if (expectation.kind == Kind::Sound) {
        // A story can compute the name of any file that it has.
        const bool exists = m_story.file.files->find(name.value).has_value();
        name.value = soundKey(name.value);
        return exists || require(m_sounds, name, Tr::tr("the story plays no sound '%1'"));
    }

    static const QRegularExpression madeInPlay(uR"(^(.+)#[1-9]\d*$)"_s);
    const QRegularExpressionMatch instance = madeInPlay.match(name.value);
    return (instance.hasMatch() && m_story.names.prototypes.contains(instance.captured(1)))
           || require(m_things, name, Tr::tr("the story has no thing '%1'"));
}

bool ExpectationReader::require(KnownNames &known, Written &name, const QString &complaint)
{
    for (const QString &form : unicodeForms(name.value)) {
        if (known.names.contains(form)) {
            name.value = form;
            return true;
        }
    }
    if (!known.suggester)
        known.suggester.emplace(known.names.values());
    m_diagnostics.error(name.span, known.suggester->amend(complaint.arg(excerpt(name.value)), name.value));
    return false;
}

} // namespace latchkey
