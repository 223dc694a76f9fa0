#include "media/swf/outline.h"

#include "media/swf/library.h"

namespace latchkey::media::swf {

namespace {

class OutlineReader
{
public:
    OutlineReader(Reader &reader, StyleFormat format, Library &library)
        : m_reader(reader)
        , m_format(format)
        , m_library(library)
    {}

    std::vector<Outline> read(Styles styles)
    {
        startLayer(std::move(styles));
        // Some writers leave out the record that ends the list.
        constexpr int recordBits = 6;
        while (m_reader.bitsLeft() >= recordBits) {
            m_library.walker.spend(1);
            if (m_reader.flag())
                readEdge();
            else if (const quint32 changes = m_reader.bits(5))
                readChanges(changes);
            else
                break;
        }
        return std::move(m_outlines);
    }

private:
    void startLayer(Styles styles)
    {
        m_outlines.push_back({.styles = std::move(styles)});
        m_reader.align();
        m_fillBits = int(m_reader.bits(4));
        m_lineBits = int(m_reader.bits(4));
    }

    void readChanges(quint32 changes)
    {
        enum { Move = 1, LeftFill = 2, RightFill = 4, Line = 8, NewStyles = 16 };
        const bool newStyles = (changes & NewStyles) && m_format.side == StyleFormat::Side::Only;
        if (newStyles)
            m_edge = {.to = m_edge.to};
        if (changes & Move)
            m_edge.to = step(QPoint(), int(m_reader.bits(5)));
        if (changes & LeftFill)
            m_edge.leftFill = m_reader.bits(m_fillBits);
        if (changes & RightFill)
            m_edge.rightFill = m_reader.bits(m_fillBits);
        if (changes & Line)
            m_edge.line = m_reader.bits(m_lineBits);
        if (newStyles)
            startLayer(readStyles(m_reader, m_format, m_library));
    }

    void readEdge()
    {
        m_edge.from = m_edge.to;
        m_edge.curved = !m_reader.flag();
        const int size = int(m_reader.bits(4)) + 2;
        if (m_edge.curved) {
            m_edge.control = step(m_edge.from, size);
            m_edge.to = step(m_edge.control, size);
        } else {
            if (m_reader.flag())
                m_edge.to = step(m_edge.from, size);
            else if (m_reader.flag())
                m_edge.to.ry() = step(m_edge.from.y(), size);
            else
                m_edge.to.rx() = step(m_edge.from.x(), size);
            m_edge.control = (m_edge.from + m_edge.to) / 2;
        }
        m_outlines.back().edges.push_back(m_edge);
    }

    int step(int from, int size)
    {
        constexpr int farthest = 1 << 29; // Keeps every sum within an int.
        return std::clamp(from + m_reader.signedBits(size), -farthest, farthest);
    }

    QPoint step(QPoint from, int size) { return {step(from.x(), size), step(from.y(), size)}; }

    Reader &m_reader;
    StyleFormat m_format;
    Library &m_library;
    std::vector<Outline> m_outlines;
    Edge m_edge; ///< The last one, with the current styles.
    int m_fillBits = 0;
    int m_lineBits = 0;
};

} // namespace

std::vector<Outline> readOutlines(Reader &reader, Styles styles, StyleFormat format, Library &library)
{
    return OutlineReader(reader, format, library).read(std::move(styles));
}

} // namespace latchkey::media::swf
