#include "format/translation/catalogue.h"

#include "format/compile/textplaces.h"
#include "format/tr.h"
#include "format/translation/placeholders.h"

#include <algorithm>

namespace latchkey {

using format::Tr;

Catalogue::Catalogue(const TsFile &file, const QString &language)
    : m_file(file)
    , m_plurals(file.language().isEmpty() ? language : file.language())
{
    for (const TsMessage &message : file.messages())
        m_entries[message.key()].push_back(message);
}

std::vector<TsMessage> Catalogue::entriesFor(const TextUse &use) const
{
    std::vector<TsMessage> entries = m_entries.value(TsMessage::keyOf(use.text));
    const auto isGeneral = [](const TsMessage &entry) { return entry.place().isEmpty(); };
    const auto applies = [&](const TsMessage &entry) {
        return isGeneral(entry) || liesIn(use.place.path, entry.place());
    };
    if (std::ranges::any_of(entries, applies))
        std::erase_if(entries, std::not_fn(applies));
    std::ranges::stable_sort(
        entries, {}, [](const TsMessage &entry) { return std::pair(entry.place().size(), entry.state()); });
    std::ranges::reverse(entries);
    return entries;
}

tl::expected<Translation, Diagnostic> Catalogue::read(const TsMessage &entry, const TextUse &use) const
{
    const auto refusal = [](Severity severity, const QString &message) {
        return tl::unexpected(Diagnostic{severity, message});
    };
    Translation translation{entry.forms()};
    QString number;
    if (entry.hasPluralForms()) {
        number = firstNumber(use);
        const auto count = static_cast<int>(translation.forms.size());
        if (number.isEmpty()) {
            return refusal(Severity::Warning,
                           Tr::tr("the translation of '%1' has plural forms, but the text shows no number to "
                                  "choose one by")
                               .arg(excerpt(use.text)));
        }
        if (count != m_plurals.formCount()) {
            return refusal(
                Severity::Warning,
                Tr::tr("the translation of '%1' has the wrong number of plural forms: %2, where its "
                       "language has %3")
                    .arg(excerpt(use.text), QString::number(count), QString::number(m_plurals.formCount())));
        }
        translation.formIndex = m_plurals.formIndex(number);
        for (QString &form : translation.forms)
            form = withNumber(form, number);
    }

    // A translation that was carried over from a reworded text is only a suggestion, so a fault in it is a
    // warning.
    const bool isOffer = entry.state() == TsMessage::State::Unfinished && !entry.oldSource().isEmpty();
    for (const QString &form : std::as_const(translation.forms)) {
        if (const QString fault = placeholderFault(use, form, number); !fault.isEmpty())
            return refusal(isOffer ? Severity::Warning : Severity::Error, fault);
    }
    return translation;
}

std::optional<Translation> Catalogue::translate(const TextUse &use) const
{
    for (const TsMessage &entry : entriesFor(use)) {
        if (!entry.isTranslated())
            continue;
        if (const auto translation = read(entry, use))
            return *translation;
    }
    return std::nullopt;
}

} // namespace latchkey
