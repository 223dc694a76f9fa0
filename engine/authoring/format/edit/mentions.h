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
    /// Those in a value of \a sources where a pose or a layer is named in quotes: no CrossReference has them.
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
};

} // namespace latchkey::edit
