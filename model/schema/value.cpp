#include "model/schema/value.h"

#include "model/base/overloaded.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QLocale>
#include <QRegularExpression>

namespace tw {

namespace {

constexpr QLatin1StringView noLink("none");

QString textOf(double number)
{
    return QString::number(number, 'f', QLocale::FloatingPointShortest);
}

QString textOf(Position point)
{
    return textOf(point.x) + u',' + textOf(point.y);
}

QString textOf(Pixel colour)
{
    return u'#' + QString::number(bitsOf(opaque(cellOf(colour))), 16).rightJustified(6, u'0');
}

QString textOf(const Path &path)
{
    QStringList points;
    for (const Position point : path)
        points.append(textOf(point));
    return points.join(u';');
}

QString textOf(EntityId id)
{
    const std::optional<std::size_t> index = indexIn(id);
    return index ? QString::number(*index) : noLink;
}

std::optional<int> readLike(const QString &text, int)
{
    bool isNumber = false;
    const int number = text.toInt(&isNumber);
    return isNumber ? std::optional(number) : std::nullopt;
}

std::optional<double> readLike(const QString &text, double)
{
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

std::optional<Pixel> readLike(const QString &text, Pixel)
{
    static const QRegularExpression form(R"(\A\s*#?([0-9a-fA-F]{6})\s*\z)");
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch())
        return {};
    return pixelOf(Cell{match.captured(1).toUInt(nullptr, 16)});
}

std::optional<Direction> readLike(const QString &text, Direction)
{
    for (const Direction direction : allDirections) {
        if (text.trimmed().toLower() == QLatin1StringView(wordFor(direction)))
            return direction;
    }
    return {};
}

std::optional<Position> readLike(const QString &text, Position)
{
    const std::optional<double> x = readLike(text.section(u',', 0, 0), 0.0);
    const std::optional<double> y = readLike(text.section(u',', 1), 0.0);
    if (!x || !y || std::max(std::abs(*x), std::abs(*y)) > Position::farthest)
        return {};
    return Position{tidied(*x), tidied(*y)};
}

std::optional<Path> readLike(const QString &text, const Path &)
{
    Path path;
    for (const QString &piece : text.trimmed().split(u';', Qt::SkipEmptyParts)) {
        const std::optional<Position> point = readLike(piece, Position{});
        if (!point)
            return {};
        path.push_back(*point);
    }
    return path;
}

std::optional<EntityId> readLike(const QString &text, EntityId)
{
    if (text.trimmed().isEmpty() || text.trimmed().toLower() == noLink)
        return EntityId::None;
    const int index = readLike(text, 0).value_or(-1);
    return index < 0 ? std::nullopt : std::optional(idAtIndex(index));
}

/// As `valueToText` spells the point, path or plain value that `valueToJson` made this of.
QString textOfJson(const QJsonValue &json)
{
    const auto item = [](const QJsonValue &one) {
        if (one.isObject())
            return one["x"].toVariant().toString() + u',' + one["y"].toVariant().toString();
        return one.isDouble() ? textOf(one.toDouble()) : one.toVariant().toString();
    };
    if (!json.isArray())
        return item(json);
    QStringList items;
    for (const QJsonValue each : json.toArray())
        items.append(item(each));
    return items.join(u';');
}

} // namespace

QString valueToText(const Value &value)
{
    return std::visit(Overloaded{[](bool isOn) { return QString(isOn ? "true" : "false"); },
                                 [](int number) { return QString::number(number); },
                                 [](const QString &text) { return text; },
                                 [](Direction direction) { return QString(wordFor(direction)); },
                                 [](const CosinePalette &palette) { return palette.text(); },
                                 [](const IndexedPalette &palette) { return palette.text(); },
                                 [](const auto &other) { return textOf(other); }},
                      value);
}

std::optional<Value> valueFromText(const QString &text, const Value &example)
{
    using Read = std::optional<Value>;
    return std::visit(
        Overloaded{
            [&](bool) { return text == "true" || text == "false" ? Read(text == "true") : Read(); },
            [&](const QString &) { return Read(text); },
            [&](const CosinePalette &) { return Read(CosinePalette::fromText(text)); },
            [&](const IndexedPalette &) { return Read(IndexedPalette::fromText(text)); },
            [&](const auto &other) { return Read(readLike(text, other)); }},
        example);
}

QJsonValue valueToJson(const Value &value)
{
    const auto cosine = [](const CosinePalette &palette) {
        QJsonArray numbers;
        for (const double number : palette.numbers)
            numbers.append(number);
        return QJsonValue(numbers);
    };
    const auto indexed = [](const IndexedPalette &palette) {
        QJsonArray colours;
        for (const IndexedPalette::Channels &colour : palette.colours)
            colours.append(QJsonArray{colour[0], colour[1], colour[2]});
        return QJsonValue(colours);
    };
    const auto point = [](Position at) {
        return QJsonValue(QJsonObject{{"x", at.x}, {"y", at.y}});
    };
    const auto path = [&](const Path &points) {
        QJsonArray list;
        std::ranges::transform(points, std::back_inserter(list), point);
        return QJsonValue(list);
    };
    const auto link = [](EntityId id) {
        const std::optional<std::size_t> index = indexIn(id);
        return index ? QJsonValue(static_cast<qint64>(*index)) : QJsonValue();
    };
    const auto other = []<typename T>(const T &plain) {
        if constexpr (std::is_arithmetic_v<T>)
            return QJsonValue(plain);
        else
            return QJsonValue(valueToText(plain));
    };
    return std::visit(Overloaded{cosine, indexed, point, path, link, other}, value);
}

std::optional<Value> valueFromJson(const QJsonValue &json, const Value &example)
{
    return valueFromText(textOfJson(json), example);
}

void movePlaces(Fields &fields, const std::function<Position(Position)> &to)
{
    for (auto &[key, value] : fields) {
        if (auto *point = std::get_if<Position>(&value))
            *point = to(*point);
        else if (auto *path = std::get_if<Path>(&value))
            std::ranges::transform(*path, path->begin(), to);
    }
}

bool hasPointOutside(Fields fields, Size room)
{
    bool isOutside = false;
    movePlaces(fields, [&](Position point) {
        isOutside = isOutside || !room.contains(point.cell());
        return point;
    });
    return isOutside;
}

void transform(Fields &fields, Size size, Transform transform)
{
    movePlaces(fields, [&](Position point) { return transformed(point, {}, size, transform); });
    for (auto &[key, value] : fields) {
        if (auto *direction = std::get_if<Direction>(&value))
            *direction = transformed(*direction, transform);
    }
}

} // namespace tw
