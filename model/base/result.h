#pragma once

#include <QString>
#include <QStringList>

#include <optional>
#include <variant>

namespace tw {

/// Why something could not be done, and where.
struct Error
{
    QString file;
    std::optional<int> line;
    std::optional<qint64> byteOffset;
    QString cause;

    /// This error as met in `path`.
    Error in(const QString &path) const;
    /// This error as met in `path`, unless it names a file already.
    Error orIn(const QString &path) const;
    /// This error with its relative file name placed under `folder`.
    Error under(const QString &folder) const;
    /// "file:line: cause", as compilers put it.
    QString text() const;
};

/// A user's lines for a message: the first few, each in quotes and cut to a readable length.
QString quotedLines(const QStringList &lines);

/// Whether it begins like `C:/`, on a system that has drives.
bool startsWithDrive(const QString &path);
/// `folder/name`, where either may be empty.
QString joinPath(const QString &folder, const QString &name);

/// The value of an action that gives nothing back.
struct Done
{};

template<typename T>
class [[nodiscard]] Result
{
public:
    // NOLINTBEGIN(google-explicit-constructor): a function returns either one plainly
    Result(T value) : m_content(std::move(value)) {}
    Result(Error error) : m_content(std::move(error)) {}
    // NOLINTEND(google-explicit-constructor)

    explicit operator bool() const { return m_content.index() == 0; }
    T &operator*() { return std::get<0>(m_content); }
    const T &operator*() const { return std::get<0>(m_content); }
    T *operator->() { return &**this; }
    const T *operator->() const { return &**this; }
    const Error &error() const { return std::get<1>(m_content); }
    /// What `next` makes of the value, or else the error: `file.read().then(readPicture)`.
    template<typename Next>
    std::invoke_result_t<Next, const T &> then(Next next) const
    {
        if (!*this)
            return error();
        return next(**this);
    }
    /// Only whether it failed, and why.
    Result<Done> status() const { return *this ? Result<Done>(Done{}) : error(); }
    /// This result, with its error as met in `path`.
    Result in(const QString &path) &&
    {
        return *this ? std::move(*this) : Result(error().in(path));
    }

    Result under(const QString &folder) &&
    {
        return *this ? std::move(*this) : Result(error().under(folder));
    }

private:
    std::variant<T, Error> m_content;
};

using Status = Result<Done>;

} // namespace tw
