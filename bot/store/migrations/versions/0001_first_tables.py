"""The first tables."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Double, ForeignKey, Integer, LargeBinary, String

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "datasets",
        Column("id", String, primary_key=True),
        Column("user_id", BigInteger, nullable=False, index=True),
        Column("user_name", String, nullable=False),
        Column("guild_id", BigInteger, index=True),
        Column("channel_id", BigInteger, nullable=False, index=True),
        Column("private", Boolean, nullable=False),
        Column("title", String, nullable=False),
        Column("origin", String, nullable=False),
        Column("size", Integer, nullable=False),
        Column("posted_at", Double),
        Column("used_at", Double, nullable=False),
        Column("payload", LargeBinary, nullable=False),
    )
    op.create_table(
        "cursors",
        Column("user_id", BigInteger, primary_key=True, autoincrement=False),
        Column("channel_id", BigInteger, primary_key=True, autoincrement=False),
        Column(
            "dataset_id", String, ForeignKey("datasets.id", ondelete="CASCADE"), nullable=False, index=True
        ),
        Column("chosen_at", Double, nullable=False),
        Column("used_at", Double, nullable=False),
    )
    op.create_table(
        "drafts",
        Column("id", String, primary_key=True),
        Column("user_id", BigInteger, nullable=False, index=True),
        Column("guild_id", BigInteger, index=True),
        Column("channel_id", BigInteger, nullable=False),
        Column("size", Integer, nullable=False),
        Column("used_at", Double, nullable=False),
        Column("payload", LargeBinary, nullable=False),
        Column("upload", LargeBinary),
    )
    op.create_table(
        "named",
        Column("guild_id", BigInteger, primary_key=True, autoincrement=False),
        Column("name", String, primary_key=True),
        Column("title", String, nullable=False),
        Column("size", Integer, nullable=False),
        Column("payload", LargeBinary, nullable=False),
    )
    op.create_table(
        "servers",
        Column("guild_id", BigInteger, primary_key=True, autoincrement=False),
        Column("notation", String),
        Column("hints_first", Boolean),
        Column("removed_at", Double),
    )
    op.create_table(
        "problems",
        Column("id", String, primary_key=True),
        Column("user_id", BigInteger, index=True),
        Column("guild_id", BigInteger, index=True),
        Column("channel_id", BigInteger, nullable=False),
        Column("topic", String, nullable=False),
        Column("size", Integer, nullable=False),
        Column("used_at", Double, nullable=False),
        Column("payload", LargeBinary, nullable=False),
    )
    op.create_table(
        "attempts",
        Column("problem_id", String, ForeignKey("problems.id", ondelete="CASCADE"), primary_key=True),
        Column("user_id", BigInteger, primary_key=True, autoincrement=False, index=True),
        Column("missed", Boolean, nullable=False),
        Column("solved", Boolean, nullable=False),
        Column("saw_solution", Boolean, nullable=False),
        Column("used_at", Double, nullable=False),
    )
