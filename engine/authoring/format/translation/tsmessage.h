#pragma once

#include "format/compile/translator.h"

#include <QtXml/QDomDocument>

#include <functional>

namespace latchkey {

/// A `message` of a Qt Linguist file. Like the DOM node that it wraps, it is a handle: changes go to the
/// file.
class TsMessage
{
public:
    enum class State : std::uint8_t { Vanished, Unfinished, Finished };

    struct Location
    {
        QString file;
        int line = 0;
    };

    explicit TsMessage(const QDomElement &element);

    /// What the spellings of one text have in common.
    [[nodiscard]] static QString keyOf(const QString &source);

    [[nodiscard]] QString source() const;
    [[nodiscard]] QString key() const { return keyOf(source()); }
    /// The TextPlace::path that it is limited to, by a `comment` such as "@hall/door". Empty if it has none.
    [[nodiscard]] QString place() const;
    /// What the source was when the translation was written, if it has been reworded since.
    [[nodiscard]] QString oldSource() const;
    /// Its translation, or each of its plural forms, in the first of the length variants. An empty form
    /// repeats the one before it. There are none if all are empty.
    [[nodiscard]] QStringList forms() const;
    [[nodiscard]] bool isTranslated() const { return !forms().isEmpty(); }
    [[nodiscard]] State state() const;
    [[nodiscard]] bool hasPluralForms() const;
    /// Whether it holds anything that a person wrote, such as a translation or a comment.
    [[nodiscard]] bool hasWork() const;
    /// Of the translation, in the file that was read.
    [[nodiscard]] int line() const;

    void setSource(const QString &source);
    void setPlace(const QString &path);
    void setState(State state);
    void setLocations(const std::vector<Location> &locations);
    /// Lists \a places among the comments for translators, in place of those that were listed before.
    void setNotes(const std::vector<TextPlace> &places);
    /// Has Linguist ask for \a count plural forms, or for a plain translation if that is 1. It must not be
    /// translated yet.
    void askForForms(qsizetype count);
    /// Takes the translation and the comments of \a earlier, whose source has been reworded, as unfinished.
    void inherit(const TsMessage &earlier);
    /// For a message without plural forms. It is finished unless \a text is empty.
    void setTranslation(const QString &text);
    /// Passes the translation, or each of its forms and variants, through \a change.
    void changeTranslation(const std::function<QString(const QString &)> &change);

    /// Adds a copy behind this message.
    TsMessage duplicate();
    void remove();

private:
    friend class TsFile;

    /// The child of that name, which is added if there is none.
    QDomElement detail(const QString &name);

    QDomElement m_element;
};

} // namespace latchkey
