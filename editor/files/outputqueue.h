#pragma once

#include <QStringList>

namespace tw {

/// What a program has printed and the window has yet to show. Of a flood it keeps the end.
class OutputQueue
{
public:
    void add(const QByteArray &bytes);
    /// Begins a new line for it.
    void addLine(const QString &line);
    bool isEmpty() const { return m_bytes.isEmpty(); }
    /// As many lines as can be shown in a moment, without a terminal's codes. One that has no end
    /// yet is taken only if nothing has been added since the last call.
    QStringList take();

private:
    QByteArray m_bytes;
    bool m_hasGrown = false;
    bool m_hasGap = false;
};

} // namespace tw
