#pragma once

#include <QWidget>

class QLineEdit;

namespace tw {

/// The program and its arguments, with `{level}` replaced by `level`. No shell ever sees them.
QStringList wordsOfCommand(const QString &command, const QString &level);

/// A field for a command, with its arguments listed below it as they will be passed.
class CommandField final : public QWidget
{
public:
    CommandField(const QString &name, const QString &command, const QString &level = "{level}");

    QString command() const;

private:
    QLineEdit *m_line;
};

} // namespace tw
