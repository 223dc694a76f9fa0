#pragma once

#include "format/loadedstory.h"

namespace latchkey::edit {

/// Finds where the id of one element is written.
///
/// Play looks for a state, a pose or a layer by name, in whichever thing or location is at hand. So each of
/// those is one name throughout the story, and its other definitions count as mentions.
class Mentions
{
public:
    /// \a element is part of \a story, which must outlive this.
    Mentions(const LoadedStory &story, const Node &element);

    /// What the CrossReference has as its definition.
    [[nodiscard]] Span definition() const { return m_definition; }
    /// The places for replaceName(), with the element's own id.
    [[nodiscard]] std::vector<Span> inStory() const;
    /// The places in \a expression where the id stands in quotes, as in `crate.attachedTo = 'cart'`. The
    /// CrossReference does not have those.
    [[nodiscard]] std::vector<Span> quotedIn(const Sources &sources, const Written &expression) const;

private:
    [[nodiscard]] bool isName(QStringView text) const;
    /// Whether the whole value of \a attribute, or without one of the text, stands for a name of this kind.
    [[nodiscard]] bool takesName(const Node &node, QStringView attribute) const;
    void collect(const Node &node, std::vector<Span> &places) const;
    void collectQuoted(const Sources &sources, const Written &value, qsizetype from, bool givesName,
                       std::vector<Span> &places) const;

    const LoadedStory &m_story;
    Tag m_tag;
    QString m_name;
    Span m_place;
    Span m_definition;
    /// Set for a thing whose id is used in other locations too. A quoted id then means it only in this one.
    const Node *m_home;
};

} // namespace latchkey::edit
