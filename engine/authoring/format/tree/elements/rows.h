#pragma once

#include "format/tree/vocabulary.h"

#include <QtGlobal>

/// The rows of the vocabulary, by topic. Each row: tag, name, roles, summary, text, attributes, children.
///
/// A row whose only child is Block takes every action too, and one with prose takes paragraphs.
namespace latchkey::elements {

using V = ValueKind;
using Attributes = std::vector<AttributeSpec>;
using Elements = std::vector<ElementSpec>;

[[nodiscard]] Elements structure();
/// Floors, obstacles, zones and entrances.
[[nodiscard]] Elements ground();
[[nodiscard]] Elements config();
/// The settings in `config` for a story's look.
[[nodiscard]] Elements theme();
[[nodiscard]] Elements prototypes();
[[nodiscard]] Elements conditions();
// These are in format/actions.
/// The actions of A.E.Flash's format.
[[nodiscard]] Elements classicActions();
[[nodiscard]] Elements generalActions();
/// Dialogues and cut-scenes.
[[nodiscard]] Elements stagingActions();
/// Mostly for stories that are played in real time.
[[nodiscard]] Elements liveActions();
[[nodiscard]] Elements walkingActions();
/// Questions, and things that are dragged or attached.
[[nodiscard]] Elements puzzleActions();
/// On arrays and dictionaries.
[[nodiscard]] Elements cellActions();

/// What things share with their prototypes.
[[nodiscard]] Attributes anchoring();
[[nodiscard]] Attributes lettering();
/// The attribute `facing`.
[[nodiscard]] AttributeSpec facing();

constexpr unsigned part = ElementSpec::Part;
constexpr unsigned single = ElementSpec::Single;
constexpr unsigned container = ElementSpec::Container;

constexpr unsigned condition = ElementSpec::Condition;
constexpr unsigned loop = condition | ElementSpec::Loop;
constexpr unsigned both = ElementSpec::Action | condition;

[[nodiscard]] inline ValueSpec needs(ValueKind kind)
{
    return {kind, true};
}

[[nodiscard]] inline ValueSpec oneOf(std::vector<QLatin1StringView> words)
{
    return {V::Word, false, std::move(words)};
}

[[nodiscard]] inline ValueSpec needsOneOf(std::vector<QLatin1StringView> words)
{
    return {V::Word, true, std::move(words)};
}

template <typename Row>
[[nodiscard]] std::vector<Row> operator+(std::vector<Row> rows, const std::vector<Row> &more)
{
    rows.insert(rows.end(), more.begin(), more.end());
    return rows;
}

} // namespace latchkey::elements
