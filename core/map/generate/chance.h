#pragma once

#include <QPoint>

#include <vector>

namespace wj {

/// Random numbers and noise in whole numbers only, so that a seed gives one result on every machine.
class Chance
{
public:
    explicit Chance(quint64 seed) : m_state(mixed(seed)) {}

    /// From 0 up to, but not including, `bound`.
    int below(int bound) { return scaled(mixed(m_state += golden), bound); }
    bool percent(int share) { return below(100) < share; }
    /// Like below(), but the same whenever it is asked about one cell.
    int at(QPoint cell, int bound) const
    {
        return scaled(mixed(m_state + golden * (quint64(quint32(cell.x())) << 32 | quint32(cell.y()))),
                      bound);
    }

    template <typename T>
    void shuffle(std::vector<T> &items)
    {
        for (int last = int(items.size()) - 1; last > 0; --last)
            std::swap(items[last], items[below(last + 1)]);
    }

    /// Hills from 0 to 1023, row by row, about `period` cells apart. Each of `layers` adds finer ones, at
    /// `roughness` percent of the height of the layer before.
    std::vector<int> hills(int width, int height, int period, int layers = 1, int roughness = 50);

private:
    // SplitMix64.
    static constexpr quint64 golden = 0x9e3779b97f4a7c15;
    static quint64 mixed(quint64 bits)
    {
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31);
    }
    static int scaled(quint64 bits, int bound) { return int(((bits >> 32) * quint64(bound)) >> 32); }

    quint64 m_state;
};

} // namespace wj
