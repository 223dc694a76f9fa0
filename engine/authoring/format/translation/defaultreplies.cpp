#include "format/translation/defaultreplies.h"

#include <QLocale>
#include <QTranslator>

namespace latchkey {

using namespace Qt::StringLiterals;

std::vector<DefaultReply> defaultReplies(const QString &language)
{
    QTranslator catalogue;
    const bool isKnown =
        !language.isEmpty() && catalogue.load(QLocale(language), u"latchkey"_s, u"_"_s, u":/translations"_s);
    const auto reply = [&](VerbId verb, Tag tag, const char *source) -> DefaultReply {
        const QString english = QString::fromUtf8(source);
        const QString text = isKnown ? catalogue.translate("latchkey::format", source) : QString();
        return {verb, tag, english, text.isEmpty() ? english : text};
    };
    return {
        reply(Verb::take, Tag::ErrorPickUp,
              QT_TRANSLATE_NOOP("latchkey::format", "You cannot pick that up.")),
        reply(Verb::use, Tag::ErrorUse, QT_TRANSLATE_NOOP("latchkey::format", "Nothing happens.")),
        reply(Verb::useWith, Tag::ErrorUseWith,
              QT_TRANSLATE_NOOP("latchkey::format", "Those do not go together.")),
        reply(Verb::open, Tag::ErrorOpen, QT_TRANSLATE_NOOP("latchkey::format", "That does not open.")),
        reply(Verb::close, Tag::ErrorClose, QT_TRANSLATE_NOOP("latchkey::format", "That does not close.")),
        reply(Verb::talk, Tag::ErrorTalk, QT_TRANSLATE_NOOP("latchkey::format", "There is no answer.")),
        reply({}, Tag::ErrorReach, QT_TRANSLATE_NOOP("latchkey::format", "You cannot get there.")),
    };
}

} // namespace latchkey
