#include "media/swf/survey.h"

#include "media/medialimits.h"
#include "media/tr.h"

#include <algorithm>

namespace latchkey::media::swf {

namespace {

std::optional<int> later(std::optional<int> first, std::optional<int> second)
{
    return first && second ? std::max(first, second) : std::nullopt;
}

std::optional<int> lastChangeOf(const Timeline &timeline, const Instance &instance, const Survey &content)
{
    const bool stays = instance.removal == Instance::never;
    const int lastKey = stays ? instance.keys.back().frame : instance.removal;
    if (!timeline.stop && lastKey > 0)
        return std::nullopt;
    if (!stays)
        return lastKey;
    return content.lastChange ? later(lastKey, instance.birth() + *content.lastChange) : std::nullopt;
}

class Surveyor
{
public:
    explicit Surveyor(const Movie &movie)
        : m_movie(movie)
    {}

    Survey survey(const Timeline &timeline, int depth)
    {
        checkSpriteDepth(depth);
        Survey whole = {.length = timeline.stop ? *timeline.stop + 1 : timeline.frameCount};
        for (const Instance &instance : timeline.instances) {
            const Survey content = surveyCharacter(instance.character, depth + 1);
            whole.depth = std::max(whole.depth, content.depth);
            if (timeline.keeps(instance))
                whole.length = std::max(whole.length, instance.birth() + content.length);
            // An empty mask still matters: it hides what it clips.
            const auto masks = [](const Instance::Key &key) { return key.placement.masksUpTo > 0; };
            if (content.extent.paths.isNull() && std::ranges::none_of(instance.keys, masks))
                continue;
            whole.lastChange = later(whole.lastChange, lastChangeOf(timeline, instance, content));
            for (const Instance::Key &key : instance.keys) {
                Extent extent = content.extent.mapped(key.placement.matrix);
                extent.margin += reachOf(key.placement.filters);
                if (key.placement.masksUpTo == 0)
                    whole.extent.unite(extent);
            }
        }
        checkSpriteDepth(depth + whole.depth++);
        return whole;
    }

private:
    Survey surveyCharacter(int id, int depth)
    {
        const Character *character = m_movie.character(id);
        if (character && !m_known.contains(id))
            m_known.insert(id, std::visit([&](const auto &kind) { return survey(kind, depth); }, *character));
        return m_known.value(id);
    }

    static Survey survey(const SharedShape &shape, int /*depth*/) { return {shape->extent}; }

    static Survey survey(const Morph &morph, int /*depth*/)
    {
        Extent extent = morph.at(0)->extent;
        extent.unite(morph.at(Morph::lastRatio)->extent);
        return {extent};
    }

    static Survey survey(const Text &text, int /*depth*/)
    {
        Extent extent;
        for (const Text::Letter &letter : text.letters)
            extent.unite(letter.shape->extent.mapped(letter.matrix));
        return {extent};
    }

    const Movie &m_movie;
    QHash<int, Survey> m_known;
};

} // namespace

Survey surveyMovie(const Movie &movie)
{
    return Surveyor(movie).survey(movie.main, 0);
}

void checkSpriteDepth(int depth)
{
    if (depth > limits::spriteDepth) {
        throw Refusal{Tr::tr("Its sprites hold themselves, or they and their masks lie deeper than the "
                             "sprite depth limit of %1.")
                          .arg(limits::spriteDepth)};
    }
}

} // namespace latchkey::media::swf
