#pragma once

#include <QCache>
#include <QMutex>
#include <QString>
#include <future>
#include <limits>
#include <memory>

namespace latchkey {

/// Values that are costly to make, for any number of threads. Its copies share them.
template <typename T>
class SharedCache
{
public:
    using Cost = qsizetype (*)(const T &);

    /// Past \a mostCost, the least recently used values are dropped.
    explicit SharedCache(Cost cost, qsizetype mostCost = std::numeric_limits<qsizetype>::max() / 2)
        : m_cost(cost)
    {
        m_shared->values.setMaxCost(mostCost);
    }

    /// Calls \a make unless the value is there. If another thread is making it, waits for that.
    [[nodiscard]] T value(const QString &key, const std::invocable auto &make) const
    {
        QMutexLocker lock(&m_shared->mutex);
        if (const Value *known = m_shared->values.object(key)) {
            const Value value = *known;
            lock.unlock();
            return value.get();
        }
        std::promise<T> promise;
        const Value value = promise.get_future();
        m_shared->values.insert(key, new Value(value), 0);
        lock.unlock();
        promise.set_value(make());
        lock.relock();
        m_shared->values.insert(key, new Value(value), m_cost(value.get()));
        return value.get();
    }

    [[nodiscard]] QStringList keys() const
    {
        const QMutexLocker lock(&m_shared->mutex);
        return m_shared->values.keys();
    }

    [[nodiscard]] qsizetype totalCost() const
    {
        const QMutexLocker lock(&m_shared->mutex);
        return m_shared->values.totalCost();
    }

    void clear() const
    {
        const QMutexLocker lock(&m_shared->mutex);
        m_shared->values.clear();
    }

private:
    using Value = std::shared_future<T>;

    struct Shared
    {
        QMutex mutex;
        QCache<QString, Value> values;
    };

    Cost m_cost;
    std::shared_ptr<Shared> m_shared = std::make_shared<Shared>();
};

} // namespace latchkey
