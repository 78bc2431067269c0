#pragma once

#include <QObject>

#include <functional>

namespace tw {

/// Shows a function the events of `watched` for as long as `owner` lives. It says whether it took
/// them.
class EventFilter final : public QObject
{
public:
    using Take = std::function<bool(QObject *target, QEvent &)>;

    EventFilter(QObject *watched, QObject *owner, Take take)
        : QObject(owner), m_take(std::move(take))
    {
        watched->installEventFilter(this);
    }

private:
    bool eventFilter(QObject *target, QEvent *event) override { return m_take(target, *event); }

    Take m_take;
};

} // namespace tw
