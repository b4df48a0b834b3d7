"""Runs a query and takes one event of a subscription with Python's gql, as it is by default."""

import asyncio
import json
import sys

from gql import Client, gql
from gql.transport.websockets import WebsocketsTransport


async def main(url, query, subscription):
    client = Client(transport=WebsocketsTransport(url), fetch_schema_from_transport=True)
    async with client as session:
        answer = await session.execute(gql(query))
        async for event in session.subscribe(gql(subscription)):
            print(json.dumps([answer, event]))
            return


asyncio.run(main(*sys.argv[1:]))
