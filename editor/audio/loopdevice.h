#pragma once

#include <QIODevice>

namespace tw {

/// Gives the same bytes over and over. There must be some.
class LoopDevice final : public QIODevice
{
public:
    explicit LoopDevice(QByteArray bytes) : m_bytes(std::move(bytes))
    {
        open(ReadOnly | Unbuffered);
    }

    bool isSequential() const override { return true; }
    qint64 bytesAvailable() const override { return m_bytes.size(); }

protected:
    qint64 readData(char *into, qint64 length) override
    {
        for (qint64 done = 0; done < length;) {
            const qint64 count = std::min(length - done, m_bytes.size() - m_at);
            std::copy_n(m_bytes.constData() + m_at, count, into + done);
            done += count;
            m_at = (m_at + count) % m_bytes.size();
        }
        return length;
    }

    qint64 writeData(const char *, qint64) override { return -1; }

private:
    QByteArray m_bytes;
    qint64 m_at = 0;
};

} // namespace tw
