"""The data sets that people give, and which one each person is working on."""

from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy import Row, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.database import Database, Place, Quota, make_room, new_id
from bot.store.schema import cursors, datasets

PER_PERSON = Quota(count=1000, size=50 * 2**20)


@dataclass(frozen=True)
class Data:
    """A data set, still encoded: only a worker should spend time on a large one."""

    payload: bytes
    title: str
    origin: str = ""
    """The file or saved set that it came from."""
    private: bool = False
    id: str = ""
    """Empty until it is stored."""
    user_id: int = 0
    user_name: str = ""
    posted_at: float | None = None


@dataclass(frozen=True)
class Cursor:
    data: Data
    chosen_at: float
    used_at: float


class Datasets:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, place: Place, data: Data, *, posted: bool) -> Data:
        """Store it as the set that this person is working on here."""
        now = self._database.clock()
        data = replace(
            data,
            id=new_id(),
            user_id=place.user_id,
            user_name=place.user_name,
            posted_at=now if posted else None,
        )
        async with self._database.writing() as connection:
            await make_room(
                connection, datasets, datasets.c.user_id == place.user_id, PER_PERSON, len(data.payload)
            )
            await connection.execute(
                insert(datasets), {**vars(data), **place.ids, "size": len(data.payload), "used_at": now}
            )
            await self._point(connection, place, data.id, now)
        return data

    async def touch(self, place: Place, data: Data, *, chosen: bool, posted: bool = False) -> None:
        """Note a use. If `chosen`, it becomes the set that this person is working on here."""
        now = self._database.clock()
        times = {"used_at": now, "posted_at": data.posted_at or (now if posted else None)}
        async with self._database.writing() as connection:
            await connection.execute(update(datasets).where(datasets.c.id == data.id).values(times))
            if chosen:
                await self._point(connection, place, data.id, now)
            else:
                mine = (cursors.c.user_id == place.user_id) & (cursors.c.dataset_id == data.id)
                await connection.execute(update(cursors).where(mine).values(used_at=now))

    async def get(self, place: Place, data_id: str) -> Data | None:
        """None if it is gone, or is not this person's to see here."""
        visible = (datasets.c.user_id == place.user_id) | ~datasets.c.private
        rows = await self._database.rows(
            select(datasets).where(
                datasets.c.id == data_id, datasets.c.channel_id == place.channel_id, visible
            )
        )
        return _data(rows[0]) if rows else None

    async def cursor(self, place: Place) -> Cursor | None:
        rows = await self._database.rows(
            select(datasets, cursors.c.chosen_at, cursors.c.used_at.label("mine_used_at"))
            .join(cursors, cursors.c.dataset_id == datasets.c.id)
            .where(cursors.c.user_id == place.user_id, cursors.c.channel_id == place.channel_id)
        )
        return Cursor(_data(rows[0]), rows[0].chosen_at, rows[0].mine_used_at) if rows else None

    async def last_posted(self, place: Place, since: float) -> Data | None:
        rows = await self._database.rows(
            select(datasets)
            .where(
                datasets.c.channel_id == place.channel_id, datasets.c.posted_at > since, ~datasets.c.private
            )
            .order_by(datasets.c.posted_at.desc())
            .limit(1)
        )
        return _data(rows[0]) if rows else None

    async def _point(self, connection: AsyncConnection, place: Place, data_id: str, now: float) -> None:
        changes = {"dataset_id": data_id, "chosen_at": now, "used_at": now}
        key = {"user_id": place.user_id, "channel_id": place.channel_id}
        await connection.execute(self._database.upsert(cursors, {**key, **changes}, changes))


def _data(row: Row[*tuple[Any, ...]]) -> Data:
    return Data(
        row.payload, row.title, row.origin, row.private, row.id, row.user_id, row.user_name, row.posted_at
    )
