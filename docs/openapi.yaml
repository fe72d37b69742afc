openapi: 3.0.3
info:
  title: Tento
  version: '1'
  description: Runs and referees card tournaments. See docs/api.md and docs/record.md.
paths:
  /api/v1/archives/:
    post:
      operationId: archives_create
      description: Import an archive as a new tournament, with the caller as its organizer.
      tags:
      - archives
      requestBody:
        content:
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/ArchiveRequest'
        required: true
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/circuits/:
    post:
      operationId: circuits_create
      tags:
      - circuits
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CircuitRequest'
        required: true
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Ranking'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/circuits/{name}/:
    get:
      operationId: circuits_retrieve
      parameters:
      - in: path
        name: name
        schema:
          type: string
        required: true
      tags:
      - circuits
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Ranking'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
    put:
      operationId: circuits_update
      description: '`by` and `best` stay as they are if they are left out.'
      parameters:
      - in: path
        name: name
        schema:
          type: string
        required: true
      tags:
      - circuits
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CircuitRequest'
        required: true
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Ranking'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/circuits/{name}/aliases/:
    get:
      operationId: circuits_aliases_list
      parameters:
      - name: limit
        required: false
        in: query
        description: Número de resultados a serem retornados por página.
        schema:
          type: integer
      - in: path
        name: name
        schema:
          type: string
        required: true
      - name: offset
        required: false
        in: query
        description: O índice inicial a partir do qual retornar os resultados.
        schema:
          type: integer
      tags:
      - circuits
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedJoinedSpellingList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
    post:
      operationId: circuits_aliases_create
      description: Two spellings become one person, team or club.
      parameters:
      - in: path
        name: name
        schema:
          type: string
        required: true
      tags:
      - circuits
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JoinedSpellingRequest'
        required: true
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Ranking'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/circuits/{name}/aliases/removal/:
    post:
      operationId: circuits_aliases_removal_create
      description: That spelling stands alone again.
      parameters:
      - in: path
        name: name
        schema:
          type: string
        required: true
      tags:
      - circuits
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SpellingRequest'
        required: true
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Ranking'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/matches/{match_id}/:
    get:
      operationId: matches_retrieve
      parameters:
      - in: path
        name: match_id
        schema:
          type: integer
        required: true
      tags:
      - matches
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MatchWithRecord'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
    patch:
      operationId: matches_partial_update
      description: Change its date or its place, in a season.
      parameters:
      - in: path
        name: match_id
        schema:
          type: integer
        required: true
      tags:
      - matches
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedMoveRequest'
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/matches/{match_id}/events/:
    post:
      operationId: matches_events_create
      description: Append one event, or `events`, all or none.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
      - in: path
        name: match_id
        schema:
          type: integer
        required: true
      tags:
      - matches
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SubmissionRequest'
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MatchWithRecord'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Effects'
          description: ''
  /api/v1/matches/{match_id}/proposals/:
    post:
      operationId: matches_proposals_create
      description: With a dupla's token. It waits for the other side.
      parameters:
      - in: path
        name: match_id
        schema:
          type: integer
        required: true
      tags:
      - matches
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ProposalRequest'
        required: true
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Proposal'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/matches/{match_id}/reentry/:
    post:
      operationId: matches_reentry_create
      description: 'Repescagem: this first-round match''s loser goes into the next
        draw.'
      parameters:
      - in: path
        name: match_id
        schema:
          type: integer
        required: true
      tags:
      - matches
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReentryRequest'
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/matches/{match_id}/reports/:
    post:
      operationId: matches_reports_create
      description: With a dupla's token. What ends the match waits, as `report`, for
        the other side.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
      - in: path
        name: match_id
        schema:
          type: integer
        required: true
      tags:
      - matches
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SubmissionRequest'
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Reported'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/mirrors/:
    post:
      operationId: mirrors_create
      description: 'On a laptop: take a tournament from that server, and mirror it
        back.'
      tags:
      - mirrors
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TakingRequest'
        required: true
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/push-key/:
    get:
      operationId: push_key_retrieve
      description: The `applicationServerKey` with which a browser subscribes.
      tags:
      - push-key
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PushKey'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/:
    get:
      operationId: tournaments_list
      description: The published tournaments that are listed, and the caller's own.
      parameters:
      - in: query
        name: date
        schema:
          type: string
          format: date
      - name: limit
        required: false
        in: query
        description: Número de resultados a serem retornados por página.
        schema:
          type: integer
      - name: offset
        required: false
        in: query
        description: O índice inicial a partir do qual retornar os resultados.
        schema:
          type: integer
      - in: query
        name: q
        schema:
          type: string
        description: Words of the name or of the city.
      tags:
      - tournaments
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedTournamentList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
    post:
      operationId: tournaments_create
      description: Create a tournament, with the caller as its organizer.
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewTournamentRequest'
        required: true
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/:
    get:
      operationId: tournaments_retrieve
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
    patch:
      operationId: tournaments_partial_update
      description: New match options reach only the matches with no event yet.
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedSettingsRequest'
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/activity/:
    get:
      operationId: tournaments_activity_list
      description: The latest first.
      parameters:
      - name: limit
        required: false
        in: query
        description: Número de resultados a serem retornados por página.
        schema:
          type: integer
      - name: offset
        required: false
        in: query
        description: O índice inicial a partir do qual retornar os resultados.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedActivityList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/archive/:
    get:
      operationId: tournaments_archive_retrieve
      description: See docs/archive.md.
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                additionalProperties: {}
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/attendance/:
    get:
      operationId: tournaments_attendance_list
      description: 'For organizers: every entry and the waiting list, with their contact
        details.'
      parameters:
      - name: limit
        required: false
        in: query
        description: Número de resultados a serem retornados por página.
        schema:
          type: integer
      - name: offset
        required: false
        in: query
        description: O índice inicial a partir do qual retornar os resultados.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedAttendanceList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/attendance/{entry_id}/:
    patch:
      operationId: tournaments_attendance_partial_update
      parameters:
      - in: path
        name: entry_id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedAttendanceRequest'
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Attendance'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/calendar/:
    post:
      operationId: tournaments_calendar_create
      description: Date each round of a stage. A match that is over, or was moved,
        keeps its date.
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CalendarRequest'
        required: true
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Calendar'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/calls/:
    get:
      operationId: tournaments_calls_list
      description: The open calls at the caller's tables.
      parameters:
      - name: limit
        required: false
        in: query
        description: Número de resultados a serem retornados por página.
        schema:
          type: integer
      - name: offset
        required: false
        in: query
        description: O índice inicial a partir do qual retornar os resultados.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedCallList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
    post:
      operationId: tournaments_calls_create
      description: With a dupla's token.
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CallRequest'
        required: true
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Call'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/calls/{call_id}/:
    post:
      operationId: calls_answer
      parameters:
      - in: path
        name: call_id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CallAnswerRequest'
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Call'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/cash/:
    get:
      operationId: tournaments_cash_retrieve
      description: In centavos.
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Cash'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/clocks/:
    post:
      operationId: tournaments_clocks_create
      description: Start, pause, resume or extend one table or all. Answers with the
        tables reached.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClocksRequest'
        required: true
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Clocks'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/clubs/:
    get:
      operationId: tournaments_clubs_list
      description: The table of each league of teams or, with none, the `club_ranking`.
      parameters:
      - name: limit
        required: false
        in: query
        description: Número de resultados a serem retornados por página.
        schema:
          type: integer
      - name: offset
        required: false
        in: query
        description: O índice inicial a partir do qual retornar os resultados.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedClubList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/conduct/:
    get:
      operationId: tournaments_conduct_list
      parameters:
      - name: limit
        required: false
        in: query
        description: Número de resultados a serem retornados por página.
        schema:
          type: integer
      - name: offset
        required: false
        in: query
        description: O índice inicial a partir do qual retornar os resultados.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedConductList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
    post:
      operationId: tournaments_conduct_create
      description: A ruling away from any match.
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ConductRequest'
        required: true
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Conduct'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Effects'
          description: ''
  /api/v1/tournaments/{slug}/conduct/{conduct_id}/annulment/:
    post:
      operationId: tournaments_conduct_annulment_create
      parameters:
      - in: path
        name: conduct_id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ConsentRequest'
      security:
      - tokenAuth: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/contacts/:
    delete:
      operationId: tournaments_contacts_destroy
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      security:
      - tokenAuth: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/copies/:
    post:
      operationId: tournaments_copies_create
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CopyRequest'
        required: true
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/documents/:
    post:
      operationId: tournaments_documents_create
      description: Once its `state` is `done`, get its `file/`. It is kept for six
        hours.
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DocumentRequest'
        required: true
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Document'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/documents/{document_id}/:
    get:
      operationId: tournaments_documents_retrieve
      parameters:
      - in: path
        name: document_id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Document'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/documents/{document_id}/file/:
    get:
      operationId: tournaments_documents_file_retrieve
      parameters:
      - in: path
        name: document_id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            '*/*':
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/draw/:
    get:
      operationId: tournaments_draw_list
      description: The published draws and, for the organizer, the drafts.
      parameters:
      - name: limit
        required: false
        in: query
        description: Número de resultados a serem retornados por página.
        schema:
          type: integer
      - name: offset
        required: false
        in: query
        description: O índice inicial a partir do qual retornar os resultados.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedDrawList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
    post:
      operationId: tournaments_draw_create
      description: Draw what is due. With `publish` and no `seed`, a waiting draft
        is published as it is.
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewDrawRequest'
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Draw'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/draw/retraction/:
    post:
      operationId: tournaments_draw_retraction_create
      description: Take back the latest published draw. Its matches stay readable.
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RetractionRequest'
      security:
      - tokenAuth: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Effects'
          description: ''
  /api/v1/tournaments/{slug}/draw/swap/:
    post:
      operationId: tournaments_draw_swap_create
      description: Two entries change places in their latest draw, unless one has
        begun to play in it.
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SwapRequest'
        required: true
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Draw'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/entries/:
    get:
      operationId: tournaments_entries_list
      parameters:
      - name: limit
        required: false
        in: query
        description: Número de resultados a serem retornados por página.
        schema:
          type: integer
      - name: offset
        required: false
        in: query
        description: O índice inicial a partir do qual retornar os resultados.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedEntryList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
    post:
      operationId: tournaments_entries_create
      description: 'After the draw it is a late entry: it fills a bye, or joins a
        group or a Swiss stage.'
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewEntryRequest'
        required: true
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entry'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Effects'
          description: ''
  /api/v1/tournaments/{slug}/entries/{entry_id}/:
    get:
      operationId: tournaments_entries_retrieve
      parameters:
      - in: path
        name: entry_id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entry'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
    patch:
      operationId: tournaments_entries_partial_update
      parameters:
      - in: path
        name: entry_id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedEntryDetailsRequest'
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entry'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
    delete:
      operationId: tournaments_entries_destroy
      parameters:
      - in: path
        name: entry_id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      security:
      - tokenAuth: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/entries/{entry_id}/check-in/:
    post:
      operationId: tournaments_entries_check_in_create
      description: With the entry's own token.
      parameters:
      - in: path
        name: entry_id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      security:
      - tokenAuth: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/entries/{entry_id}/erasure/:
    post:
      operationId: tournaments_entries_erasure_create
      description: Erases one person's name for good. The entry may be one that was
        removed.
      parameters:
      - in: path
        name: entry_id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ErasureRequest'
        required: true
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Alias'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/entries/{entry_id}/link/:
    get:
      operationId: tournaments_entries_link_retrieve
      parameters:
      - in: path
        name: entry_id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Link'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
    post:
      operationId: tournaments_entries_link_create
      description: A new link, which revokes the old one.
      parameters:
      - in: path
        name: entry_id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Link'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/entries/{entry_id}/subscriptions/:
    post:
      operationId: tournaments_entries_subscriptions_create
      description: The browser's `PushSubscription`. With the entry's own token, it
        hears of reports too.
      parameters:
      - in: path
        name: entry_id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SubscriptionRequest'
        required: true
      security:
      - tokenAuth: []
      - {}
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/entries/{entry_id}/subscriptions/removal/:
    post:
      operationId: tournaments_entries_subscriptions_removal_create
      parameters:
      - in: path
        name: entry_id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EndpointRequest'
        required: true
      security:
      - tokenAuth: []
      - {}
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/entries/{entry_id}/withdrawal/:
    post:
      operationId: tournaments_entries_withdrawal_create
      description: 'The entry leaves the event or, with `withdrawn: false`, comes
        back.'
      parameters:
      - in: path
        name: entry_id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WithdrawalRequest'
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntryOrEffects'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/entries/import/:
    post:
      operationId: tournaments_entries_import_create
      description: All rows or none. Those signed up already are brought up to date.
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/UploadRequest'
        required: true
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Imported'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Imported'
          description: ''
  /api/v1/tournaments/{slug}/entries/qualifiers/:
    post:
      operationId: tournaments_entries_qualifiers_create
      description: The best of each finished qualifier, in that order. Sent again,
        it adds what is new.
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/QualifiersRequest'
        required: true
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Qualified'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/forecast/:
    get:
      operationId: tournaments_forecast_retrieve
      description: 204 before the draw, after the final and while calls are held.
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Forecast'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        '204':
          description: No response body
  /api/v1/tournaments/{slug}/logos/:
    get:
      operationId: tournaments_logos_list
      parameters:
      - name: limit
        required: false
        in: query
        description: Número de resultados a serem retornados por página.
        schema:
          type: integer
      - name: offset
        required: false
        in: query
        description: O índice inicial a partir do qual retornar os resultados.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedLogoList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
    post:
      operationId: tournaments_logos_create
      description: The event's logo takes the place of the one before.
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/LogoRequest'
        required: true
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Logo'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/logos/{logo_id}/:
    delete:
      operationId: tournaments_logos_destroy
      parameters:
      - in: path
        name: logo_id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      security:
      - tokenAuth: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/matches/:
    get:
      operationId: tournaments_matches_list
      parameters:
      - name: limit
        required: false
        in: query
        description: Número de resultados a serem retornados por página.
        schema:
          type: integer
      - name: offset
        required: false
        in: query
        description: O índice inicial a partir do qual retornar os resultados.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedMatchList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/mirror/:
    get:
      operationId: tournaments_mirror_retrieve
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Mirror'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
    post:
      operationId: tournaments_mirror_create
      description: 'On a laptop: publish the tournament on that server, and keep it
        current.'
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewMirrorRequest'
        required: true
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Mirror'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
    delete:
      operationId: tournaments_mirror_destroy
      description: Send what is left, and hand the tournament to the server.
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      security:
      - tokenAuth: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/payments/:
    get:
      operationId: tournaments_payments_list
      description: The oldest first. A reversed line and its reversal both count for
        nothing.
      parameters:
      - name: limit
        required: false
        in: query
        description: Número de resultados a serem retornados por página.
        schema:
          type: integer
      - name: offset
        required: false
        in: query
        description: O índice inicial a partir do qual retornar os resultados.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedPaymentList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
    post:
      operationId: tournaments_payments_create
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPaymentRequest'
        required: true
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Payment'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/payments/{payment_id}/reversal/:
    post:
      operationId: tournaments_payments_reversal_create
      description: Cancels a wrong line with a new one, which it gives.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
      - in: path
        name: payment_id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReversalRequest'
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Payment'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/placings/:
    get:
      operationId: tournaments_placings_list
      description: The places decided so far. A disqualified entry has none.
      parameters:
      - name: limit
        required: false
        in: query
        description: Número de resultados a serem retornados por página.
        schema:
          type: integer
      - name: offset
        required: false
        in: query
        description: O índice inicial a partir do qual retornar os resultados.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedPlacingList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/planner/:
    get:
      operationId: tournaments_planner_list
      parameters:
      - in: query
        name: best_of
        schema:
          enum:
          - 1
          - 3
          - 5
          type: integer
        description: |-
          * `1` - 1
          * `3` - 3
          * `5` - 5
      - in: query
        name: clubs
        schema:
          type: integer
          maximum: 4096
          minimum: 2
      - in: query
        name: entries
        schema:
          type: integer
          maximum: 4096
          minimum: 2
        required: true
      - in: query
        name: fixed_games
        schema:
          type: integer
          maximum: 99
          minimum: 1
      - name: limit
        required: false
        in: query
        description: Número de resultados a serem retornados por página.
        schema:
          type: integer
      - in: query
        name: minutes_per_game
        schema:
          type: integer
          maximum: 600
          minimum: 1
      - name: offset
        required: false
        in: query
        description: O índice inicial a partir do qual retornar os resultados.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      - in: query
        name: tables
        schema:
          type: integer
          maximum: 2048
          minimum: 1
      tags:
      - tournaments
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedCandidateList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/proposals/:
    get:
      operationId: tournaments_proposals_list
      description: Those that wait for an answer; for a dupla, those of its own matches.
      parameters:
      - name: limit
        required: false
        in: query
        description: Número de resultados a serem retornados por página.
        schema:
          type: integer
      - name: offset
        required: false
        in: query
        description: O índice inicial a partir do qual retornar os resultados.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedProposalList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/proposals/{proposal_id}/:
    post:
      operationId: proposals_answer
      description: With the other dupla's token, or the organizer's.
      parameters:
      - in: path
        name: proposal_id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ProposalAnswerRequest'
        required: true
      security:
      - tokenAuth: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/reclaim/:
    post:
      operationId: tournaments_reclaim_create
      description: 'On the server: go on from the last delivery of a laptop that is
        lost.'
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/regulation/:
    get:
      operationId: tournaments_regulation_list
      parameters:
      - name: limit
        required: false
        in: query
        description: Número de resultados a serem retornados por página.
        schema:
          type: integer
      - name: offset
        required: false
        in: query
        description: O índice inicial a partir do qual retornar os resultados.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedChapterList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/reports/:
    get:
      operationId: tournaments_reports_list
      description: The reports that wait for an answer; for a dupla, those of its
        own matches.
      parameters:
      - name: limit
        required: false
        in: query
        description: Número de resultados a serem retornados por página.
        schema:
          type: integer
      - name: offset
        required: false
        in: query
        description: O índice inicial a partir do qual retornar os resultados.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedReportList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/reports/{report_id}/:
    post:
      operationId: tournaments_reports_create
      description: |-
        With the other dupla's token, whose disagreement calls the referee, or a season's
        organizer's.
      parameters:
      - in: path
        name: report_id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReportAnswerRequest'
        required: true
      security:
      - tokenAuth: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/round-starts/:
    post:
      operationId: tournaments_round_starts_create
      description: No match of that round is called before `at`. Null lifts it.
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RoundStartRequest'
        required: true
      security:
      - tokenAuth: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/signups/:
    post:
      operationId: tournaments_signups_create
      description: With no token, while the sign-up is open.
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SignupRequest'
        required: true
      security:
      - tokenAuth: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignedUp'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/staff/:
    get:
      operationId: tournaments_staff_list
      parameters:
      - name: limit
        required: false
        in: query
        description: Número de resultados a serem retornados por página.
        schema:
          type: integer
      - name: offset
        required: false
        in: query
        description: O índice inicial a partir do qual retornar os resultados.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedStaffList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
    post:
      operationId: tournaments_staff_create
      description: A referee, the committee or an organizer. The token also serves
        for the API.
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StaffRequest'
        required: true
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Staff'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/staff/{staff_id}/:
    patch:
      operationId: tournaments_staff_partial_update
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      - in: path
        name: staff_id
        schema:
          type: integer
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedRefereeTablesRequest'
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Staff'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
    delete:
      operationId: tournaments_staff_destroy
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      - in: path
        name: staff_id
        schema:
          type: integer
        required: true
      tags:
      - tournaments
      security:
      - tokenAuth: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/standings/:
    get:
      operationId: tournaments_standings_list
      description: Every row of every group and Swiss stage drawn so far.
      parameters:
      - name: limit
        required: false
        in: query
        description: Número de resultados a serem retornados por página.
        schema:
          type: integer
      - name: offset
        required: false
        in: query
        description: O índice inicial a partir do qual retornar os resultados.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedStandingList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/substitutions/:
    get:
      operationId: tournaments_substitutions_list
      parameters:
      - name: limit
        required: false
        in: query
        description: Número de resultados a serem retornados por página.
        schema:
          type: integer
      - name: offset
        required: false
        in: query
        description: O índice inicial a partir do qual retornar os resultados.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedSubstitutionList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
    post:
      operationId: tournaments_substitutions_create
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SubstitutionRequest'
        required: true
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Substitution'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/substitutions/{substitution_id}/:
    post:
      operationId: substitutions_decide
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      - in: path
        name: substitution_id
        schema:
          type: integer
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SubstitutionDecisionRequest'
        required: true
      security:
      - tokenAuth: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/tables/:
    get:
      operationId: tournaments_tables_list
      parameters:
      - name: limit
        required: false
        in: query
        description: Número de resultados a serem retornados por página.
        schema:
          type: integer
      - name: offset
        required: false
        in: query
        description: O índice inicial a partir do qual retornar os resultados.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedTableList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/tables/{number}/:
    patch:
      operationId: tournaments_tables_partial_update
      description: Close or open the table, or move a match to it.
      parameters:
      - in: path
        name: number
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedTableChangeRequest'
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
components:
  schemas:
    ActionEnum:
      enum:
      - start
      - pause
      - resume
      - extend
      type: string
      description: |-
        * `start` - start
        * `pause` - pause
        * `resume` - resume
        * `extend` - extend
    Activity:
      type: object
      properties:
        at:
          type: string
          format: date-time
        author:
          type: string
        text:
          type: string
        match_number:
          type: integer
          nullable: true
      required:
      - at
      - author
      - match_number
      - text
    Alias:
      type: object
      properties:
        alias:
          type: string
          description: What now stands in the name's place.
      required:
      - alias
    ArchiveRequest:
      type: object
      properties:
        file:
          type: string
          format: binary
      required:
      - file
    Attendance:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        name:
          type: string
          readOnly: true
        category:
          type: string
          readOnly: true
        contact:
          type: string
          readOnly: true
        birth_dates:
          type: array
          items:
            type: string
            format: date
            nullable: true
          readOnly: true
        answers:
          type: object
          additionalProperties: {}
          readOnly: true
          description: By each question's `id`.
        amount_due:
          type: integer
          readOnly: true
          description: In centavos.
        amount_paid:
          type: integer
          readOnly: true
          description: Its fees less its refunds.
        fee:
          type: integer
          maximum: 100000000
          minimum: 0
          nullable: true
          description: In centavos, in place of the usual fee. Only organizers read
            it.
        own_fee:
          type: integer
          readOnly: true
          nullable: true
          description: Null where its `fee` is the usual one.
        pix_reference:
          type: string
          readOnly: true
          description: The txid of its Pix code.
        paid:
          type: boolean
          description: True writes the missing amount.
        paid_by:
          type: array
          items:
            type: string
          readOnly: true
          description: The players who have paid their share of a fee that is still
            open.
        present:
          type: boolean
        waiting:
          type: boolean
      required:
      - amount_due
      - amount_paid
      - answers
      - birth_dates
      - category
      - contact
      - id
      - name
      - own_fee
      - paid_by
      - pix_reference
    ByEnum:
      enum:
      - lineup
      - name
      type: string
      description: |-
        * `lineup` - lineup
        * `name` - name
    Calendar:
      type: object
      properties:
        stage:
          type: integer
          maximum: 32
          minimum: 1
          default: 1
        first:
          type: string
          format: date-time
          description: With no offset, it is in the tournament's time zone.
        every_days:
          type: integer
          maximum: 366
          minimum: 1
          default: 7
        skip:
          type: array
          items:
            type: string
            format: date
          maxItems: 366
        also_on:
          type: array
          items:
            type: integer
            maximum: 7
            minimum: 1
          description: More nights in each week that has a round, from 1 for Monday.
          maxItems: 7
      required:
      - first
    CalendarRequest:
      type: object
      properties:
        stage:
          type: integer
          maximum: 32
          minimum: 1
          default: 1
        first:
          type: string
          format: date-time
          description: With no offset, it is in the tournament's time zone.
        every_days:
          type: integer
          maximum: 366
          minimum: 1
          default: 7
        skip:
          type: array
          items:
            type: string
            format: date
          maxItems: 366
        also_on:
          type: array
          items:
            type: integer
            maximum: 7
            minimum: 1
          description: More nights in each week that has a round, from 1 for Monday.
          maxItems: 7
      required:
      - first
    Call:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        match:
          type: integer
        reason:
          allOf:
          - $ref: '#/components/schemas/ReasonEnum'
          default: doubt
        entry:
          type: integer
          readOnly: true
        asked_at:
          type: string
          format: date-time
          readOnly: true
        claimed_by:
          type: string
          readOnly: true
          nullable: true
      required:
      - asked_at
      - claimed_by
      - entry
      - id
      - match
    CallAnswerRequest:
      type: object
      properties:
        resolved:
          type: boolean
          default: false
          description: False only claims it.
    CallRequest:
      type: object
      properties:
        match:
          type: integer
        reason:
          allOf:
          - $ref: '#/components/schemas/ReasonEnum'
          default: doubt
      required:
      - match
    Candidate:
      type: object
      properties:
        key:
          type: string
        title:
          type: string
        stages:
          type: array
          items:
            type: object
            additionalProperties: {}
        outlook:
          allOf:
          - $ref: '#/components/schemas/Outlook'
          nullable: true
        obstacle:
          type: string
      required:
      - key
      - obstacle
      - outlook
      - stages
      - title
    Cash:
      type: object
      properties:
        received:
          type: integer
        spent:
          type: integer
        balance:
          type: integer
        owed:
          type: integer
          description: In fees, by entries that hold a place.
        by_method:
          type: object
          additionalProperties:
            type: integer
          description: The balance of each.
        pot:
          type: integer
          description: What was received, less refunds and expenses.
        prizes:
          type: array
          items:
            $ref: '#/components/schemas/Prize'
      required:
      - balance
      - by_method
      - owed
      - pot
      - prizes
      - received
      - spent
    Chapter:
      type: object
      properties:
        title:
          type: string
        paragraphs:
          type: array
          items:
            $ref: '#/components/schemas/Paragraph'
      required:
      - paragraphs
      - title
    CircuitRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
        tournaments:
          type: array
          items:
            type: string
            minLength: 1
            pattern: ^[-a-zA-Z0-9_]+$
          maxItems: 200
        points:
          type: array
          items:
            type: integer
          description: By place.
        by:
          allOf:
          - $ref: '#/components/schemas/ByEnum'
          description: |-
            What makes one row.

            * `lineup` - lineup
            * `name` - name
        best:
          type: integer
          maximum: 200
          minimum: 1
          nullable: true
          description: How many tournaments count. Null for all.
      required:
      - name
      - tournaments
    Clocks:
      type: object
      properties:
        tables:
          type: array
          items:
            type: integer
          readOnly: true
      required:
      - tables
    ClocksRequest:
      type: object
      properties:
        action:
          allOf:
          - $ref: '#/components/schemas/ActionEnum'
          writeOnly: true
        table:
          type: integer
          writeOnly: true
          description: 'Left out: all.'
        seconds:
          type: integer
          maximum: 604800
          minimum: 1
          writeOnly: true
          default: 300
      required:
      - action
    Club:
      type: object
      properties:
        place:
          type: integer
        club:
          type: string
        points:
          type: integer
        stage:
          type: integer
          nullable: true
          description: In a league of teams.
        matches_won:
          type: integer
          nullable: true
          description: In a league of teams.
      required:
      - club
      - matches_won
      - place
      - points
      - stage
    CodeEnum:
      enum:
      - misconduct
      - other
      type: string
      description: |-
        * `misconduct` - misconduct
        * `other` - other
    Conduct:
      type: object
      properties:
        cascade:
          type: array
          items:
            type: integer
        keep_draw:
          type: boolean
          description: Later stages stay as drawn.
        preview:
          type: boolean
          description: Write nothing, and list the effects.
        id:
          type: integer
          readOnly: true
        entry:
          type: integer
          nullable: true
        code:
          $ref: '#/components/schemas/CodeEnum'
        sanction:
          $ref: '#/components/schemas/SanctionEnum'
        note:
          type: string
          maxLength: 1000
        at:
          type: string
          format: date-time
          readOnly: true
        annulled:
          type: boolean
          readOnly: true
      required:
      - annulled
      - at
      - code
      - id
      - note
      - sanction
    ConductRequest:
      type: object
      properties:
        cascade:
          type: array
          items:
            type: integer
        keep_draw:
          type: boolean
          description: Later stages stay as drawn.
        preview:
          type: boolean
          description: Write nothing, and list the effects.
        entry:
          type: integer
          nullable: true
        code:
          $ref: '#/components/schemas/CodeEnum'
        sanction:
          $ref: '#/components/schemas/SanctionEnum'
        note:
          type: string
          minLength: 1
          maxLength: 1000
      required:
      - code
      - note
      - sanction
    ConsentRequest:
      type: object
      properties:
        cascade:
          type: array
          items:
            type: integer
        keep_draw:
          type: boolean
          description: Later stages stay as drawn.
    CopyRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
        with_entries:
          type: boolean
          default: false
      required:
      - name
    Document:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        kind:
          $ref: '#/components/schemas/KindEnum'
        state:
          allOf:
          - $ref: '#/components/schemas/StateEnum'
          readOnly: true
        done:
          type: integer
          readOnly: true
        total:
          type: integer
          readOnly: true
        error:
          type: string
          readOnly: true
          nullable: true
      required:
      - done
      - error
      - id
      - kind
      - state
      - total
    DocumentRequest:
      type: object
      properties:
        kind:
          $ref: '#/components/schemas/KindEnum'
        number:
          type: integer
          maximum: 1000000000
          minimum: 1
          writeOnly: true
          description: One match or entry.
      required:
      - kind
    Draw:
      type: object
      properties:
        id:
          type: integer
        stage:
          type: integer
        number:
          type: integer
        seed:
          type: integer
        publication:
          type: string
        layout:
          type: array
          items:
            type: array
            items:
              type: integer
              nullable: true
        by_hand:
          type: boolean
        adjusted:
          type: boolean
        compromises:
          type: array
          items:
            type: object
            additionalProperties: {}
          description: Rematches and second byes.
      required:
      - adjusted
      - by_hand
      - compromises
      - id
      - layout
      - number
      - publication
      - seed
      - stage
    Effect:
      type: object
      properties:
        kind:
          type: string
        message:
          type: string
        match:
          type: integer
          nullable: true
        entry:
          type: integer
          nullable: true
      required:
      - entry
      - kind
      - match
      - message
    Effects:
      type: object
      properties:
        effects:
          type: array
          items:
            $ref: '#/components/schemas/Effect'
      required:
      - effects
    EndpointRequest:
      type: object
      properties:
        endpoint:
          type: string
          minLength: 1
          maxLength: 2000
      required:
      - endpoint
    Entry:
      type: object
      properties:
        id:
          type: integer
        number:
          type: integer
        name:
          type: string
        players:
          type: array
          items:
            type: string
        seed:
          type: integer
          nullable: true
        club:
          type: string
        category:
          type: string
        venue:
          type: string
        reserves:
          type: array
          items:
            type: string
        withdrawn:
          type: boolean
      required:
      - category
      - club
      - id
      - name
      - number
      - players
      - reserves
      - seed
      - venue
      - withdrawn
    EntryOrEffects:
      oneOf:
      - $ref: '#/components/schemas/Entry'
      - $ref: '#/components/schemas/Effects'
    ErasureRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          description: Of a player or a reserve, present or former.
      required:
      - name
    Error:
      type: object
      properties:
        code:
          type: string
        message:
          type: string
        article:
          type: string
          nullable: true
        field:
          type: string
        event:
          type: integer
          description: The index the refused event would have.
        matches:
          type: array
          items:
            type: integer
        reseated:
          type: array
          items:
            type: array
            items: {}
          description: '[out, in]'
        retracted:
          type: array
          items:
            type: integer
          description: Draws
        held:
          type: array
          items:
            type: integer
          description: Draws
        expected:
          type: integer
          description: The record's length now.
        entries:
          type: array
          items:
            type: integer
            nullable: true
        player:
          type: integer
          description: A position among `players`, from 0.
        line:
          type: integer
        rows:
          type: array
          items:
            type: object
            additionalProperties: {}
          description: line, message
        confirm_with:
          type: string
          description: The field that overrides it.
        absent:
          type: array
          items:
            type: integer
        unpaid:
          type: array
          items:
            type: integer
        nearest:
          type: array
          items:
            type: object
            additionalProperties: {}
          description: A plan that works.
        tournament:
          type: string
          description: The slug of the one at fault.
        places_left:
          type: integer
        ties:
          type: array
          items:
            type: object
            additionalProperties: {}
        retry_after:
          type: integer
          description: In seconds.
      required:
      - code
      - message
    Forecast:
      type: object
      properties:
        finish:
          type: string
          format: date-time
        calls:
          type: object
          additionalProperties:
            type: string
            format: date-time
          description: By match id.
        minutes_per_game:
          type: integer
        samples:
          type: integer
      required:
      - calls
      - finish
      - minutes_per_game
      - samples
    Imported:
      type: object
      properties:
        added:
          type: array
          items:
            $ref: '#/components/schemas/Listed'
        changed:
          type: array
          items:
            $ref: '#/components/schemas/Listed'
        left:
          type: array
          items:
            $ref: '#/components/schemas/Listed'
          description: Removed or, after the draw, withdrawn.
        known:
          type: array
          items:
            type: string
          description: Signed up already.
        faults:
          type: array
          items:
            $ref: '#/components/schemas/Row'
          description: Only in a preview.
        skipped:
          type: array
          items:
            $ref: '#/components/schemas/Skipped'
          description: Titles, remarks and other rows left out.
        assumption:
          type: string
          nullable: true
      required:
      - added
      - assumption
      - changed
      - faults
      - known
      - left
      - skipped
    JoinedSpelling:
      type: object
      properties:
        kind:
          type: string
          description: person, team, club
        name:
          type: string
          maxLength: 1000
        same_as:
          type: string
          description: The ranking shows this one.
          maxLength: 1000
      required:
      - kind
      - name
      - same_as
    JoinedSpellingRequest:
      type: object
      properties:
        kind:
          type: string
          minLength: 1
          description: person, team, club
        name:
          type: string
          minLength: 1
          maxLength: 1000
        same_as:
          type: string
          minLength: 1
          description: The ranking shows this one.
          maxLength: 1000
      required:
      - kind
      - name
      - same_as
    KindEnum:
      enum:
      - poster
      - regulation
      - cards
      - seating
      - called-sheets
      - blank-sheets
      - groups
      - bracket
      - clubs
      - filled-sheets
      - cash-book
      - diplomas
      - workbook
      - places
      - entries
      - matches
      - standings
      - club-table
      - cash-workbook
      - archive
      type: string
      description: |-
        * `poster` - poster
        * `regulation` - regulation
        * `cards` - cards
        * `seating` - seating
        * `called-sheets` - called-sheets
        * `blank-sheets` - blank-sheets
        * `groups` - groups
        * `bracket` - bracket
        * `clubs` - clubs
        * `filled-sheets` - filled-sheets
        * `cash-book` - cash-book
        * `diplomas` - diplomas
        * `workbook` - workbook
        * `places` - places
        * `entries` - entries
        * `matches` - matches
        * `standings` - standings
        * `club-table` - club-table
        * `cash-workbook` - cash-workbook
        * `archive` - archive
    Link:
      type: object
      properties:
        token:
          type: string
          readOnly: true
        code:
          type: string
          readOnly: true
          nullable: true
        link:
          type: string
          readOnly: true
      required:
      - code
      - link
      - token
    Listed:
      type: object
      properties:
        id:
          type: integer
          nullable: true
        line:
          type: integer
        name:
          type: string
        players:
          type: array
          items:
            type: string
        paid:
          type: boolean
        waiting:
          type: boolean
      required:
      - id
      - line
      - name
      - paid
      - players
      - waiting
    Logo:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        sponsor:
          type: boolean
          default: false
          description: Otherwise it is the event's own.
        name:
          type: string
          default: ''
        url:
          type: string
          readOnly: true
          description: The path of its small copy, as pages show it.
      required:
      - id
      - url
    LogoRequest:
      type: object
      properties:
        file:
          type: string
          format: binary
          writeOnly: true
          description: PNG, JPEG or WebP.
        sponsor:
          type: boolean
          default: false
          description: Otherwise it is the event's own.
        name:
          type: string
          default: ''
      required:
      - file
    Match:
      type: object
      properties:
        id:
          type: integer
        number:
          type: integer
        stage:
          type: integer
        round:
          type: integer
        phase:
          type: string
        section:
          type: string
        group:
          type: integer
          nullable: true
        publication:
          type: string
        status:
          $ref: '#/components/schemas/StatusEnum'
        table:
          type: integer
          nullable: true
        scheduled_at:
          type: string
          format: date-time
          nullable: true
          description: In a season.
        venue:
          type: string
          description: Its own, or its first side's home.
        not_before:
          type: string
          format: date-time
          nullable: true
        grace_until:
          type: string
          format: date-time
          nullable: true
        loser_returns:
          type: boolean
        entries:
          type: array
          items:
            type: integer
            nullable: true
        options:
          type: object
          additionalProperties: {}
        event_count:
          type: integer
        state:
          type: object
          additionalProperties: {}
          readOnly: true
      required:
      - entries
      - event_count
      - grace_until
      - group
      - id
      - loser_returns
      - not_before
      - number
      - options
      - phase
      - publication
      - round
      - scheduled_at
      - section
      - stage
      - state
      - status
      - table
      - venue
    MatchWithRecord:
      type: object
      properties:
        id:
          type: integer
        number:
          type: integer
        stage:
          type: integer
        round:
          type: integer
        phase:
          type: string
        section:
          type: string
        group:
          type: integer
          nullable: true
        publication:
          type: string
        status:
          $ref: '#/components/schemas/StatusEnum'
        table:
          type: integer
          nullable: true
        scheduled_at:
          type: string
          format: date-time
          nullable: true
          description: In a season.
        venue:
          type: string
          description: Its own, or its first side's home.
        not_before:
          type: string
          format: date-time
          nullable: true
        grace_until:
          type: string
          format: date-time
          nullable: true
        loser_returns:
          type: boolean
        entries:
          type: array
          items:
            type: integer
            nullable: true
        options:
          type: object
          additionalProperties: {}
        event_count:
          type: integer
        state:
          type: object
          additionalProperties: {}
          readOnly: true
        record:
          type: object
          additionalProperties: {}
        annulled_records:
          type: array
          items:
            type: object
            additionalProperties: {}
      required:
      - annulled_records
      - entries
      - event_count
      - grace_until
      - group
      - id
      - loser_returns
      - not_before
      - number
      - options
      - phase
      - publication
      - record
      - round
      - scheduled_at
      - section
      - stage
      - state
      - status
      - table
      - venue
    MethodEnum:
      enum:
      - cash
      - pix
      - card
      - other
      type: string
      description: |-
        * `cash` - cash
        * `pix` - pix
        * `card` - card
        * `other` - other
    Mirror:
      type: object
      properties:
        url:
          type: string
          description: The public page on the server.
        behind:
          type: integer
          readOnly: true
          description: Changes not yet sent.
        error:
          type: string
          nullable: true
          readOnly: true
        state:
          $ref: '#/components/schemas/MirrorStateEnum'
      required:
      - behind
      - error
      - state
      - url
    MirrorStateEnum:
      enum:
      - arriving
      - sending
      - outrun
      - leaving
      - returned
      - reclaimed
      type: string
      description: |-
        * `arriving` - arriving
        * `sending` - sending
        * `outrun` - outrun
        * `leaving` - leaving
        * `returned` - returned
        * `reclaimed` - reclaimed
    ModeEnum:
      enum:
      - day
      - season
      type: string
      description: |-
        * `day` - day
        * `season` - season
    NewDrawRequest:
      type: object
      properties:
        stage:
          type: integer
          maximum: 32
          minimum: 1
          nullable: true
          description: Its number. By default, the first that is ready.
        publish:
          type: boolean
          default: false
        with_absent:
          type: boolean
          default: false
          description: Though some have not checked in.
        seed:
          type: integer
          maximum: 9007199254740991
          minimum: 0
          format: int64
          nullable: true
        layout:
          type: array
          items:
            type: array
            items:
              type: integer
              nullable: true
          description: 'A draw made from a hat: entry ids by match or by group.'
    NewEntryRequest:
      type: object
      properties:
        name:
          type: string
          nullable: true
        players:
          type: array
          items:
            type: string
            minLength: 1
          maxItems: 10
        club:
          type: string
          nullable: true
        category:
          type: string
          nullable: true
        contact:
          type: string
          description: Only organizers read it, under `attendance/`.
        birth_dates:
          type: array
          items:
            type: string
            format: date
            nullable: true
          description: In the players' order. As private as `contact`.
          maxItems: 10
        answers:
          type: object
          additionalProperties: {}
          description: By each question's `id` or `label`. As private as `contact`.
        reserves:
          type: array
          items:
            type: string
            minLength: 1
          maxItems: 10
        namesakes:
          type: boolean
          description: Confirms that a repeated player's name is another person's.
        venue:
          type: string
          nullable: true
          description: Its home, in a season.
        seed:
          type: integer
          nullable: true
        fee:
          type: integer
          maximum: 100000000
          minimum: 0
          nullable: true
          description: In centavos, in place of the usual fee. Only organizers read
            it.
        underage:
          type: boolean
          description: Admits a player who is younger than the category's `min_age`.
        preview:
          type: boolean
          description: Write nothing, and list the effects.
        replaces:
          type: integer
          description: An entry that has not played yet.
      required:
      - players
    NewMirrorRequest:
      type: object
      properties:
        server:
          type: string
          minLength: 1
          description: Over https, or on this machine.
          maxLength: 500
        token:
          type: string
          minLength: 1
          description: An API token there, or a code that it shows. It is not kept.
          maxLength: 200
        replace:
          type: boolean
          default: false
          description: A copy that is there goes to its bin.
      required:
      - server
      - token
    NewPaymentRequest:
      type: object
      properties:
        note:
          type: string
        kind:
          $ref: '#/components/schemas/PaymentKind'
        amount:
          type: integer
          maximum: 100000000
          minimum: 1
          description: In centavos.
        method:
          $ref: '#/components/schemas/MethodEnum'
        entry:
          type: integer
          nullable: true
        player:
          type: integer
          nullable: true
          description: 'Whose share it is: a position, from 0.'
      required:
      - amount
      - kind
      - method
    NewTournamentRequest:
      type: object
      properties:
        city:
          type: string
        date:
          type: string
          format: date
          description: The day it starts.
        time_zone:
          type: string
          minLength: 1
          description: Such as `America/Manaus`.
        listed:
          type: boolean
          description: Whether the first page shows it.
        rest_minutes:
          type: integer
          maximum: 1440
          minimum: 0
        first_grace_minutes:
          type: integer
          maximum: 1440
          minimum: 0
        grace_minutes:
          type: integer
          maximum: 1440
          minimum: 0
        calls_held:
          type: boolean
        move_up:
          type: boolean
        table_scoring:
          $ref: '#/components/schemas/TableScoringEnum'
        details:
          type: string
        signup_open:
          type: boolean
        signup_cap:
          type: integer
          maximum: 4096
          minimum: 2
          nullable: true
        entry_fee:
          type: integer
          maximum: 100000000
          minimum: 0
          nullable: true
          description: In centavos.
        categories:
          type: array
          items:
            type: object
            additionalProperties: {}
          description: '`name`, `cap`, `fee`, `min_age`, and `was` to rename one'
        questions:
          type: array
          items:
            type: object
            additionalProperties: {}
          description: '`id`, `label`, `kind`, `choices`, `per_player`, `required`'
        erase_answers:
          type: boolean
          writeOnly: true
          description: Those that the new `questions` cannot hold.
        club_ranking:
          type: object
          additionalProperties: {}
          nullable: true
          description: '`points` or `by`, and `best`'
        check_in:
          type: boolean
        prizes:
          type: array
          items:
            type: string
          description: From first place down.
        prize_shares:
          type: array
          items:
            type: integer
          description: Percentages of the pot, from first place down. They add up
            to 100.
        lists_entries:
          type: boolean
          description: In public, before the draw.
        mode:
          $ref: '#/components/schemas/ModeEnum'
        report_hours:
          type: integer
          maximum: 720
          minimum: 1
          nullable: true
          description: In a season, an unanswered report stands after so many.
        announcements:
          type: array
          items:
            type: string
        name:
          type: string
          minLength: 1
        tables:
          type: integer
          nullable: true
          description: 'Null: enough for all.'
        stages:
          type: array
          items:
            type: object
            additionalProperties: {}
          default:
          - format: single-elimination
        house_rules:
          type: object
          additionalProperties: {}
          description: Match options. See docs/games.md.
        game_name:
          type: string
          description: For the `generic` ruleset.
        pix_key:
          type: string
        pix_name:
          type: string
        pix_city:
          type: string
        wifi_name:
          type: string
          maxLength: 32
        wifi_password:
          type: string
          maxLength: 63
        slug:
          type: string
          minLength: 1
          maxLength: 60
          pattern: ^[-a-zA-Z0-9_]+$
        ruleset:
          type: string
          minLength: 1
          default: truco-paulista
      required:
      - name
    Outlook:
      type: object
      properties:
        matches:
          type: integer
        fewest:
          type: integer
        minutes:
          type: integer
        shortest:
          type: integer
        longest:
          type: integer
      required:
      - fewest
      - longest
      - matches
      - minutes
      - shortest
    PaginatedActivityList:
      type: object
      required:
      - results
      - next
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Activity'
        next:
          type: string
          format: uri
          nullable: true
    PaginatedAttendanceList:
      type: object
      required:
      - results
      - next
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Attendance'
        next:
          type: string
          format: uri
          nullable: true
    PaginatedCallList:
      type: object
      required:
      - results
      - next
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Call'
        next:
          type: string
          format: uri
          nullable: true
    PaginatedCandidateList:
      type: object
      required:
      - results
      - next
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Candidate'
        next:
          type: string
          format: uri
          nullable: true
    PaginatedChapterList:
      type: object
      required:
      - results
      - next
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Chapter'
        next:
          type: string
          format: uri
          nullable: true
    PaginatedClubList:
      type: object
      required:
      - results
      - next
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Club'
        next:
          type: string
          format: uri
          nullable: true
    PaginatedConductList:
      type: object
      required:
      - results
      - next
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Conduct'
        next:
          type: string
          format: uri
          nullable: true
    PaginatedDrawList:
      type: object
      required:
      - results
      - next
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Draw'
        next:
          type: string
          format: uri
          nullable: true
    PaginatedEntryList:
      type: object
      required:
      - results
      - next
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Entry'
        next:
          type: string
          format: uri
          nullable: true
    PaginatedJoinedSpellingList:
      type: object
      required:
      - results
      - next
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/JoinedSpelling'
        next:
          type: string
          format: uri
          nullable: true
    PaginatedLogoList:
      type: object
      required:
      - results
      - next
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Logo'
        next:
          type: string
          format: uri
          nullable: true
    PaginatedMatchList:
      type: object
      required:
      - results
      - next
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Match'
        next:
          type: string
          format: uri
          nullable: true
    PaginatedPaymentList:
      type: object
      required:
      - results
      - next
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Payment'
        next:
          type: string
          format: uri
          nullable: true
    PaginatedPlacingList:
      type: object
      required:
      - results
      - next
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Placing'
        next:
          type: string
          format: uri
          nullable: true
    PaginatedProposalList:
      type: object
      required:
      - results
      - next
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Proposal'
        next:
          type: string
          format: uri
          nullable: true
    PaginatedReportList:
      type: object
      required:
      - results
      - next
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Report'
        next:
          type: string
          format: uri
          nullable: true
    PaginatedStaffList:
      type: object
      required:
      - results
      - next
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Staff'
        next:
          type: string
          format: uri
          nullable: true
    PaginatedStandingList:
      type: object
      required:
      - results
      - next
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Standing'
        next:
          type: string
          format: uri
          nullable: true
    PaginatedSubstitutionList:
      type: object
      required:
      - results
      - next
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Substitution'
        next:
          type: string
          format: uri
          nullable: true
    PaginatedTableList:
      type: object
      required:
      - results
      - next
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Table'
        next:
          type: string
          format: uri
          nullable: true
    PaginatedTournamentList:
      type: object
      required:
      - results
      - next
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Tournament'
        next:
          type: string
          format: uri
          nullable: true
    Paragraph:
      type: object
      properties:
        article:
          type: string
        text:
          type: string
        is_reading:
          type: boolean
      required:
      - article
      - is_reading
      - text
    PatchedAttendanceRequest:
      type: object
      properties:
        fee:
          type: integer
          maximum: 100000000
          minimum: 0
          nullable: true
          description: In centavos, in place of the usual fee. Only organizers read
            it.
        paid:
          type: boolean
          description: True writes the missing amount.
        present:
          type: boolean
        waiting:
          type: boolean
    PatchedEntryDetailsRequest:
      type: object
      properties:
        name:
          type: string
          nullable: true
        players:
          type: array
          items:
            type: string
            minLength: 1
          maxItems: 10
        club:
          type: string
          nullable: true
        category:
          type: string
          nullable: true
        contact:
          type: string
          description: Only organizers read it, under `attendance/`.
        birth_dates:
          type: array
          items:
            type: string
            format: date
            nullable: true
          description: In the players' order. As private as `contact`.
          maxItems: 10
        answers:
          type: object
          additionalProperties: {}
          description: By each question's `id` or `label`. As private as `contact`.
        reserves:
          type: array
          items:
            type: string
            minLength: 1
          maxItems: 10
        namesakes:
          type: boolean
          description: Confirms that a repeated player's name is another person's.
        venue:
          type: string
          nullable: true
          description: Its home, in a season.
        seed:
          type: integer
          nullable: true
        fee:
          type: integer
          maximum: 100000000
          minimum: 0
          nullable: true
          description: In centavos, in place of the usual fee. Only organizers read
            it.
        underage:
          type: boolean
          description: Admits a player who is younger than the category's `min_age`.
    PatchedMoveRequest:
      type: object
      properties:
        scheduled_at:
          type: string
          format: date-time
          nullable: true
        venue:
          type: string
          nullable: true
          description: Empty for its first side's home.
    PatchedRefereeTablesRequest:
      type: object
      properties:
        tables:
          type: array
          items:
            type: integer
            maximum: 2048
            minimum: 1
          description: 'Empty: all.'
    PatchedSettingsRequest:
      type: object
      properties:
        city:
          type: string
        date:
          type: string
          format: date
          description: The day it starts.
        time_zone:
          type: string
          minLength: 1
          description: Such as `America/Manaus`.
        listed:
          type: boolean
          description: Whether the first page shows it.
        rest_minutes:
          type: integer
          maximum: 1440
          minimum: 0
        first_grace_minutes:
          type: integer
          maximum: 1440
          minimum: 0
        grace_minutes:
          type: integer
          maximum: 1440
          minimum: 0
        calls_held:
          type: boolean
        move_up:
          type: boolean
        table_scoring:
          $ref: '#/components/schemas/TableScoringEnum'
        details:
          type: string
        signup_open:
          type: boolean
        signup_cap:
          type: integer
          maximum: 4096
          minimum: 2
          nullable: true
        entry_fee:
          type: integer
          maximum: 100000000
          minimum: 0
          nullable: true
          description: In centavos.
        categories:
          type: array
          items:
            type: object
            additionalProperties: {}
          description: '`name`, `cap`, `fee`, `min_age`, and `was` to rename one'
        questions:
          type: array
          items:
            type: object
            additionalProperties: {}
          description: '`id`, `label`, `kind`, `choices`, `per_player`, `required`'
        erase_answers:
          type: boolean
          writeOnly: true
          description: Those that the new `questions` cannot hold.
        club_ranking:
          type: object
          additionalProperties: {}
          nullable: true
          description: '`points` or `by`, and `best`'
        check_in:
          type: boolean
        prizes:
          type: array
          items:
            type: string
          description: From first place down.
        prize_shares:
          type: array
          items:
            type: integer
          description: Percentages of the pot, from first place down. They add up
            to 100.
        lists_entries:
          type: boolean
          description: In public, before the draw.
        mode:
          $ref: '#/components/schemas/ModeEnum'
        report_hours:
          type: integer
          maximum: 720
          minimum: 1
          nullable: true
          description: In a season, an unanswered report stands after so many.
        announcements:
          type: array
          items:
            type: string
        name:
          type: string
          minLength: 1
        tables:
          type: integer
          nullable: true
          description: 'Null: enough for all.'
        stages:
          type: array
          items:
            type: object
            additionalProperties: {}
          description: See docs/formats.md.
        house_rules:
          type: object
          additionalProperties: {}
          description: Match options. See docs/games.md.
        game_name:
          type: string
          description: For the `generic` ruleset.
        pix_key:
          type: string
        pix_name:
          type: string
        pix_city:
          type: string
        wifi_name:
          type: string
          maxLength: 32
        wifi_password:
          type: string
          maxLength: 63
    PatchedTableChangeRequest:
      type: object
      properties:
        closed:
          type: boolean
        match:
          type: integer
          description: Move this match here.
    Payment:
      type: object
      properties:
        id:
          type: integer
        kind:
          $ref: '#/components/schemas/PaymentKind'
        amount:
          type: integer
          description: In centavos.
        method:
          $ref: '#/components/schemas/MethodEnum'
        entry:
          type: integer
          nullable: true
        player:
          type: integer
          nullable: true
        note:
          type: string
        author:
          type: string
          nullable: true
          description: Who took it.
        at:
          type: string
          format: date-time
        reverses:
          type: integer
          nullable: true
        reversed_by:
          type: integer
          nullable: true
      required:
      - amount
      - at
      - author
      - entry
      - id
      - kind
      - method
      - note
      - player
      - reversed_by
      - reverses
    PaymentKind:
      type: string
      enum:
      - fee
      - reentry
      - income
      - refund
      - expense
      - prize
    Placing:
      type: object
      properties:
        place:
          type: integer
          description: It runs through a category.
        entry:
          type: integer
        title:
          type: string
          nullable: true
          description: Null for one that came to no title.
        title_place:
          type: integer
          nullable: true
        category:
          type: string
      required:
      - category
      - entry
      - place
      - title
      - title_place
    Prize:
      type: object
      properties:
        category:
          type: string
        place:
          type: integer
        amount:
          type: integer
        winner:
          type: string
          description: Empty until its category is over.
        entry:
          type: integer
          nullable: true
      required:
      - amount
      - category
      - entry
      - place
      - winner
    Proposal:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        match:
          type: integer
          readOnly: true
        entry:
          type: integer
          readOnly: true
        scheduled_at:
          type: string
          format: date-time
        venue:
          type: string
      required:
      - entry
      - id
      - match
      - scheduled_at
    ProposalAnswerRequest:
      type: object
      properties:
        agrees:
          type: boolean
      required:
      - agrees
    ProposalRequest:
      type: object
      properties:
        scheduled_at:
          type: string
          format: date-time
        venue:
          type: string
      required:
      - scheduled_at
    PushKey:
      type: object
      properties:
        key:
          type: string
          nullable: true
          description: Null where there is no https.
      required:
      - key
    Qualified:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Entry'
          description: The entries that were added.
        unfinished:
          type: array
          items:
            type: string
          description: The qualifiers that were left for later.
      required:
      - results
      - unfinished
    QualifiersRequest:
      type: object
      properties:
        from:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 60
            pattern: ^[-a-zA-Z0-9_]+$
          maxItems: 200
          minItems: 1
        top:
          type: integer
          maximum: 4096
          minimum: 1
          description: From each category of each qualifier.
        picks:
          type: array
          items:
            type: integer
          description: 'Ids of the qualifiers'' entries: those that go on from a shared
            place.'
          maxItems: 4096
        namesakes:
          type: boolean
          default: false
          description: Confirms that a repeated player's name is another person's.
      required:
      - from
      - top
    Ranked:
      type: object
      properties:
        position:
          type: integer
        name:
          type: string
        points:
          type: integer
        places:
          type: array
          items:
            type: integer
            nullable: true
        dropped:
          type: array
          items:
            type: integer
          description: Indexes into `places`.
        club:
          type: string
        category:
          type: string
          description: '`position` runs through it.'
      required:
      - category
      - club
      - dropped
      - name
      - places
      - points
      - position
    RankedClub:
      type: object
      properties:
        place:
          type: integer
        club:
          type: string
        points:
          type: integer
      required:
      - club
      - place
      - points
    Ranking:
      type: object
      properties:
        slug:
          type: string
        name:
          type: string
        points:
          type: array
          items:
            type: integer
        by:
          $ref: '#/components/schemas/ByEnum'
        best:
          type: integer
          nullable: true
        tournaments:
          type: array
          items:
            type: string
          description: Those that are over.
        entries:
          type: array
          items:
            $ref: '#/components/schemas/Ranked'
        players:
          type: array
          items:
            $ref: '#/components/schemas/Ranked'
        clubs:
          type: array
          items:
            $ref: '#/components/schemas/RankedClub'
      required:
      - best
      - by
      - clubs
      - entries
      - name
      - players
      - points
      - slug
      - tournaments
    ReasonEnum:
      enum:
      - doubt
      - appeal
      - absence
      - dispute
      type: string
      description: |-
        * `doubt` - doubt
        * `appeal` - appeal
        * `absence` - absence
        * `dispute` - dispute
    ReentryRequest:
      type: object
      properties:
        returns:
          type: boolean
          default: true
    Refusal:
      type: object
      properties:
        error:
          $ref: '#/components/schemas/Error'
      required:
      - error
    Report:
      type: object
      properties:
        id:
          type: integer
        match:
          type: integer
        entry:
          type: integer
        events:
          type: array
          items:
            type: object
            additionalProperties: {}
      required:
      - entry
      - events
      - id
      - match
    ReportAnswerRequest:
      type: object
      properties:
        agrees:
          type: boolean
      required:
      - agrees
    Reported:
      type: object
      properties:
        report:
          type: integer
          nullable: true
      required:
      - report
    RetractionRequest:
      type: object
      properties:
        cascade:
          type: array
          items:
            type: integer
        keep_draw:
          type: boolean
          description: Later stages stay as drawn.
        preview:
          type: boolean
          description: Write nothing, and list the effects.
        stage:
          type: integer
          maximum: 32
          minimum: 1
          nullable: true
          description: Its number. By default, that of the latest draw.
    ReversalRequest:
      type: object
      properties:
        note:
          type: string
    RoleEnum:
      enum:
      - referee
      - committee
      - organizer
      type: string
      description: |-
        * `referee` - referee
        * `committee` - committee
        * `organizer` - organizer
    RoundStartRequest:
      type: object
      properties:
        stage:
          type: integer
        section:
          $ref: '#/components/schemas/SectionEnum'
        round:
          type: integer
          maximum: 9999
          minimum: 1
        at:
          type: string
          format: date-time
          nullable: true
      required:
      - at
      - round
      - section
      - stage
    Row:
      type: object
      properties:
        line:
          type: integer
        message:
          type: string
      required:
      - line
      - message
    SanctionEnum:
      enum:
      - note
      - warning
      - disqualify
      type: string
      description: |-
        * `note` - note
        * `warning` - warning
        * `disqualify` - disqualify
    SectionEnum:
      enum:
      - main
      - third-place
      - winners
      - losers
      - repechage
      - group
      - swiss
      - tables
      type: string
      description: |-
        * `main` - main
        * `third-place` - third-place
        * `winners` - winners
        * `losers` - losers
        * `repechage` - repechage
        * `group` - group
        * `swiss` - swiss
        * `tables` - tables
    SignedUp:
      type: object
      properties:
        token:
          type: string
          readOnly: true
        code:
          type: string
          readOnly: true
          nullable: true
        link:
          type: string
          readOnly: true
        entry:
          $ref: '#/components/schemas/Entry'
        waiting:
          type: boolean
        pix:
          type: string
          readOnly: true
      required:
      - code
      - entry
      - link
      - pix
      - token
      - waiting
    SignupRequest:
      type: object
      properties:
        name:
          type: string
        players:
          type: array
          items:
            type: string
            minLength: 1
          maxItems: 10
        club:
          type: string
        category:
          type: string
        contact:
          type: string
          description: Only organizers read it, under `attendance/`.
        birth_dates:
          type: array
          items:
            type: string
            format: date
            nullable: true
          description: In the players' order. As private as `contact`.
          maxItems: 10
        answers:
          type: object
          additionalProperties: {}
          description: By each question's `id` or `label`. As private as `contact`.
        reserves:
          type: array
          items:
            type: string
            minLength: 1
          maxItems: 10
        namesakes:
          type: boolean
          description: Confirms that a repeated player's name is another person's.
      required:
      - players
    Skipped:
      type: object
      properties:
        line:
          type: integer
        message:
          type: string
        reason:
          type: string
      required:
      - line
      - message
      - reason
    SpellingRequest:
      type: object
      properties:
        kind:
          type: string
          minLength: 1
          description: person, team, club
        name:
          type: string
          minLength: 1
          maxLength: 1000
      required:
      - kind
      - name
    Staff:
      type: object
      properties:
        token:
          type: string
          readOnly: true
        code:
          type: string
          readOnly: true
          nullable: true
        link:
          type: string
          readOnly: true
        tables:
          type: array
          items:
            type: integer
            maximum: 2048
            minimum: 1
          description: 'Empty: all.'
        id:
          type: integer
          readOnly: true
        name:
          type: string
        role:
          allOf:
          - $ref: '#/components/schemas/RoleEnum'
          default: referee
      required:
      - code
      - id
      - link
      - name
      - token
    StaffRequest:
      type: object
      properties:
        tables:
          type: array
          items:
            type: integer
            maximum: 2048
            minimum: 1
          description: 'Empty: all.'
        name:
          type: string
          minLength: 1
        role:
          allOf:
          - $ref: '#/components/schemas/RoleEnum'
          default: referee
      required:
      - name
    Standing:
      type: object
      properties:
        stage:
          type: integer
        group:
          type: integer
        position:
          type: integer
        entry:
          type: integer
        played:
          type: integer
        points:
          type: integer
        wins:
          type: integer
        draws:
          type: integer
        games_won:
          type: integer
        game_difference:
          type: integer
        tento_difference:
          type: integer
        tentos_scored:
          type: integer
        tentos_conceded:
          type: integer
        placing_points:
          type: integer
        buchholz:
          type: integer
        split_by:
          type: string
          nullable: true
        qualifies:
          type: boolean
        goes_to:
          type: integer
          nullable: true
          description: The stage that it would go on to.
      required:
      - buchholz
      - draws
      - entry
      - game_difference
      - games_won
      - goes_to
      - group
      - placing_points
      - played
      - points
      - position
      - qualifies
      - split_by
      - stage
      - tento_difference
      - tentos_conceded
      - tentos_scored
      - wins
    StateEnum:
      enum:
      - queued
      - running
      - done
      - failed
      type: string
      description: |-
        * `queued` - queued
        * `running` - running
        * `done` - done
        * `failed` - failed
    StatusEnum:
      enum:
      - waiting
      - ready
      - playing
      - finished
      - skipped
      type: string
      description: |-
        * `waiting` - waiting
        * `ready` - ready
        * `playing` - playing
        * `finished` - finished
        * `skipped` - skipped
    SubmissionRequest:
      type: object
      description: One event's own fields (see docs/record.md) or `events`, beside
        the guards.
      properties:
        cascade:
          type: array
          items:
            type: integer
        keep_draw:
          type: boolean
          description: Later stages stay as drawn.
        preview:
          type: boolean
          description: Write nothing, and list the effects.
        type:
          type: string
          minLength: 1
        events:
          type: array
          items:
            type: object
            additionalProperties: {}
        expected:
          type: integer
          minimum: 0
          nullable: true
        entries:
          type: array
          items:
            type: integer
            nullable: true
          nullable: true
    SubscriptionKeysRequest:
      type: object
      properties:
        p256dh:
          type: string
          minLength: 1
          maxLength: 100
        auth:
          type: string
          minLength: 1
          maxLength: 30
      required:
      - auth
      - p256dh
    SubscriptionRequest:
      type: object
      properties:
        endpoint:
          type: string
          minLength: 1
          maxLength: 2000
        keys:
          $ref: '#/components/schemas/SubscriptionKeysRequest'
        expirationTime:
          type: number
          format: double
          nullable: true
          description: Ignored.
      required:
      - endpoint
      - keys
    Substitution:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        entry:
          type: integer
        leaving:
          type: string
        coming:
          type: string
        reason:
          type: string
          maxLength: 1000
        approved:
          type: boolean
          readOnly: true
        answered_at:
          type: string
          format: date-time
          readOnly: true
          nullable: true
      required:
      - answered_at
      - approved
      - coming
      - entry
      - id
      - leaving
    SubstitutionDecisionRequest:
      type: object
      properties:
        approved:
          type: boolean
      required:
      - approved
    SubstitutionRequest:
      type: object
      properties:
        entry:
          type: integer
        leaving:
          type: string
          minLength: 1
        coming:
          type: string
          minLength: 1
        reason:
          type: string
          maxLength: 1000
      required:
      - coming
      - entry
      - leaving
    SwapRequest:
      type: object
      properties:
        entries:
          type: array
          items:
            type: integer
          maxItems: 2
          minItems: 2
      required:
      - entries
    Table:
      type: object
      properties:
        number:
          type: integer
          readOnly: true
        closed:
          type: boolean
        match:
          type: integer
          nullable: true
      required:
      - closed
      - match
      - number
    TableScoringEnum:
      enum:
      - 'off'
      - result
      - hands
      type: string
      description: |-
        * `off` - off
        * `result` - result
        * `hands` - hands
    TakingRequest:
      type: object
      properties:
        server:
          type: string
          minLength: 1
          description: Over https, or on this machine.
          maxLength: 500
        token:
          type: string
          minLength: 1
          description: An API token there, or a code that it shows. It is not kept.
          maxLength: 200
        slug:
          type: string
          minLength: 1
          default: ''
          description: A tournament's code needs none.
          maxLength: 60
          pattern: ^[-a-zA-Z0-9_]+$
      required:
      - server
      - token
    Tournament:
      type: object
      properties:
        city:
          type: string
        date:
          type: string
          format: date
          description: The day it starts.
        time_zone:
          type: string
          description: Such as `America/Manaus`.
        listed:
          type: boolean
          description: Whether the first page shows it.
        rest_minutes:
          type: integer
          maximum: 1440
          minimum: 0
        first_grace_minutes:
          type: integer
          maximum: 1440
          minimum: 0
        grace_minutes:
          type: integer
          maximum: 1440
          minimum: 0
        calls_held:
          type: boolean
        move_up:
          type: boolean
        table_scoring:
          $ref: '#/components/schemas/TableScoringEnum'
        details:
          type: string
        signup_open:
          type: boolean
        signup_cap:
          type: integer
          maximum: 4096
          minimum: 2
          nullable: true
        entry_fee:
          type: integer
          maximum: 100000000
          minimum: 0
          nullable: true
          description: In centavos.
        categories:
          type: array
          items:
            type: object
            additionalProperties: {}
          description: '`name`, `cap`, `fee`, `min_age`, and `was` to rename one'
        questions:
          type: array
          items:
            type: object
            additionalProperties: {}
          description: '`id`, `label`, `kind`, `choices`, `per_player`, `required`'
        club_ranking:
          type: object
          additionalProperties: {}
          nullable: true
          description: '`points` or `by`, and `best`'
        check_in:
          type: boolean
        prizes:
          type: array
          items:
            type: string
          description: From first place down.
        prize_shares:
          type: array
          items:
            type: integer
          description: Percentages of the pot, from first place down. They add up
            to 100.
        lists_entries:
          type: boolean
          description: In public, before the draw.
        mode:
          $ref: '#/components/schemas/ModeEnum'
        report_hours:
          type: integer
          maximum: 720
          minimum: 1
          nullable: true
          description: In a season, an unanswered report stands after so many.
        announcements:
          type: array
          items:
            type: string
        slug:
          type: string
        name:
          type: string
        ruleset:
          type: string
        ruleset_version:
          type: integer
        game_name:
          type: string
        house_rules:
          type: object
          additionalProperties: {}
        tables:
          type: integer
          nullable: true
        stages:
          type: array
          items:
            type: object
            additionalProperties: {}
          readOnly: true
        published:
          type: boolean
        version:
          type: integer
      required:
      - game_name
      - house_rules
      - name
      - published
      - ruleset
      - ruleset_version
      - slug
      - stages
      - tables
      - version
    UploadRequest:
      type: object
      properties:
        file:
          type: string
          format: binary
        lots:
          type: integer
          minimum: 0
          description: 'The file lists individuals: draw them with this number.'
        namesakes:
          type: boolean
          default: false
        revive:
          type: boolean
          default: false
          description: Add again those that were removed.
        marks:
          description: 'What each mark means: paid, unpaid, gone, waiting, nothing.'
        columns:
          description: 'What columns hold, by their numbers from 1: player, name,
            club, category, reserve, contact, seed, paid, waiting, status, answer,
            nothing.'
        category:
          type: string
          minLength: 1
          description: For the rows that give none.
        preview:
          type: boolean
          default: false
          description: Save nothing.
      required:
      - file
    WithdrawalRequest:
      type: object
      properties:
        cascade:
          type: array
          items:
            type: integer
        keep_draw:
          type: boolean
          description: Later stages stay as drawn.
        preview:
          type: boolean
          description: Write nothing, and list the effects.
        withdrawn:
          type: boolean
          default: true
        from_now:
          type: boolean
          default: false
          description: On a return, past walkovers stand.
  securitySchemes:
    tokenAuth:
      type: apiKey
      in: header
      name: Authorization
      description: Token-based authentication with required prefix "Token"
